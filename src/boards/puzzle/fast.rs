//! The engine for a BFS that nobody watches, on a puzzle whose boards are numbered by rank.

use super::TileSpace;
use crate::search::engine::{BoardSpace, Engine, Finding, Progress};
use crate::search::fast::{Branching, FastBfs};
use crate::search::{Space, State, VisitedSet};

/// Dequeues in one call of `advance`.
const SLICE: u64 = 1 << 16;

struct Visited(Vec<bool>);

impl VisitedSet for Visited {
    #[inline(always)]
    fn contains(&self, state: State) -> bool {
        self.0[state as usize]
    }

    #[inline(always)]
    fn insert(&mut self, state: State) {
        self.0[state as usize] = true;
    }
}

struct Fast {
    space: TileSpace,
    search: FastBfs<Visited>,
}

/// Every state's number is below `state_limit`.
pub fn engine(space: TileSpace, state_limit: usize) -> Box<dyn Engine> {
    let visited = Visited(vec![false; state_limit]);
    let search = FastBfs::new(space.starts().pop(), 0, visited, Branching::Avoided);
    Box::new(Fast { space, search })
}

impl Engine for Fast {
    fn advance(&mut self, max_states: u64) -> Option<Finding> {
        let until = max_states.min(self.search.expanded() + SLICE);
        let end = self.search.advance(&mut self.space, until)?;
        Some(Finding::Path(self.search.path(end, |state| self.space.cell(state))))
    }

    fn progress(&self) -> Progress {
        Progress::of_fast_bfs(&self.search)
    }
}
