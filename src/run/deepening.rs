//! The engine for puzzles under `auto` and `idastar`.

use super::engine::{Engine, Progress};
use crate::problem::{Finding, Puzzle};
use crate::tiles::IdaStar;

/// States expanded in one call of `advance`, or as much table building.
const SLICE: u32 = 1 << 13;
/// A few seconds' work, for the shapes on which a search might never end.
const DEFAULT_BUDGET: u64 = 25_000_000;

struct Deepening {
    search: IdaStar,
    default_budget: u64,
}

/// `puzzle` must be solvable.
pub fn engine(puzzle: &Puzzle) -> Box<dyn Engine> {
    let default_budget =
        if puzzle.goal().is_always_tractable() { u64::MAX } else { DEFAULT_BUDGET };
    Box::new(Deepening { search: IdaStar::new(puzzle.board(), puzzle.goal()), default_budget })
}

impl Engine for Deepening {
    fn advance(&mut self, budget: u64) -> Option<Finding> {
        self.search.advance(SLICE, budget).map(Finding::Path)
    }

    fn progress(&self) -> Progress {
        let counts = self.search.counts();
        Progress {
            expanded: counts.expanded,
            generated: counts.generated,
            lower_bound: self.search.bound(),
            rounds: self.search.rounds(),
            building: self.search.building(),
        }
    }

    fn budget(&self, asked: Option<u64>) -> u64 {
        asked.unwrap_or(self.default_budget)
    }
}
