//! The engine for puzzles under `auto` and `idastar`.

use super::Puzzle;
use super::ida::IdaStar;
use crate::search::engine::{Engine, Finding, Progress};

/// States expanded in one call of `advance`, or as much table building.
const SLICE: u32 = 1 << 13;

struct Deepening(IdaStar);

/// `puzzle` must be solvable.
pub fn engine(puzzle: &Puzzle) -> Box<dyn Engine> {
    Box::new(Deepening(IdaStar::new(puzzle.board(), puzzle.goal())))
}

impl Engine for Deepening {
    fn advance(&mut self, max_states: u64) -> Option<Finding> {
        self.0.advance(SLICE, max_states).map(Finding::Path)
    }

    fn progress(&self) -> Progress {
        let counts = self.0.counts();
        Progress {
            expanded: counts.expanded,
            generated: counts.generated,
            lower_bound: self.0.bound(),
            rounds: self.0.rounds(),
            building: self.0.building(),
            ..Progress::default()
        }
    }
}
