//! The engine for a BFS on a small puzzle that nobody watches: the textbook search on the textbook
//! space, compiled for just that.

use super::Plan;
use super::arena::{Arena, Want};
use super::engine::{Engine, Progress};
use super::textbook::progress_of;
use crate::problem::{Finding, Puzzle};
use crate::search::{Bfs, Habits, Ledger, Search, Silent, State};
use crate::tiles::TileSpace;

/// Dequeues in one call of `advance`.
const SLICE: u64 = 1 << 16;

struct Visited(Vec<bool>);

impl Ledger for Visited {
    #[inline(always)]
    fn has(&mut self, mark: State) -> bool {
        self.0[mark as usize]
    }

    #[inline(always)]
    fn set(&mut self, mark: State) {
        self.0[mark as usize] = true;
    }
}

struct Sliding {
    space: TileSpace,
    search: Bfs<Visited>,
}

/// `None` where only the textbook engine can do what is asked.
pub fn engine(puzzle: &Puzzle, plan: &Plan) -> Option<Box<dyn Engine>> {
    if plan.traced || plan.variation.habits != Habits::default() {
        return None;
    }
    let space =
        TileSpace::new(puzzle.board(), puzzle.goal(), puzzle.order, plan.variation.blank_wraps);
    let visited = Visited(vec![false; space.state_limit()?]);
    let search = Bfs::with_ledger(&space, &mut Silent, Habits::default(), visited);
    Some(Box::new(Sliding { space, search }))
}

impl Engine for Sliding {
    fn advance(&mut self, budget: u64) -> Option<Finding> {
        let until = budget.min(self.search.expanded() + SLICE);
        let end = self.search.advance(&mut self.space, &mut Silent, until)?;
        Some(self.space.finding(Want::Path, self.search.tree(), end))
    }

    fn progress(&self) -> Progress {
        progress_of(&self.search)
    }
}
