//! Which engine solves a puzzle, and how long it may go on.

use super::{Puzzle, TileSpace, deepening, fast};
use crate::boards::{Answer, MakeMistakes, Order, Size, Solve};
use crate::error::LimitError;
use crate::search::Costs;
use crate::search::engine::{Algorithm, Count, Engine, Finding, NoPath, Plan, textbook};
use crate::search::mistakes::Mistake;

/// For IDA*: a few seconds' work, on the shapes where a search might never end.
const DEFAULT_IDA_STATES: u64 = 25_000_000;
/// The other searches keep every board, so their limit is in tiles: 2 million 4 × 4 boards by
/// default, and never more than memory can take.
const DEFAULT_TILES: u64 = 32_000_000;
const MAX_TILES: u64 = 128_000_000;
/// Up to this many cells, BFS can visit every board.
const EXHAUSTIBLE_CELLS: usize = 9;
/// A bigger puzzle is shown with BFS if this many dequeues solve it.
const BFS_TRIAL: u64 = 10_000;

impl Solve for Puzzle {
    fn size(&self) -> Size {
        Size { rows: self.board().rows(), cols: self.board().cols(), floors: 1 }
    }

    fn count(&self) -> Count {
        Count::Moves
    }

    fn order(&self) -> Option<Order> {
        Some(self.order())
    }

    fn costs(&self) -> Costs {
        Costs::Unit
    }

    fn state_count(&self) -> Option<u64> {
        None
    }

    fn allows(&self, algorithm: Algorithm) -> bool {
        algorithm != Algorithm::RecursiveDfs
    }

    fn shown_algorithm(&self) -> Algorithm {
        let is_small = self.board().tiles().len() <= EXHAUSTIBLE_CELLS;
        if is_small || self.passes_bfs_trial() { Algorithm::Bfs } else { Algorithm::IdaStar }
    }

    fn max_states(&self, plan: &Plan) -> u64 {
        let tiles = self.board().tiles().len() as u64;
        match plan.max_states {
            asked if plan.algorithm.is_textbook() => {
                asked.unwrap_or(DEFAULT_TILES / tiles).min(MAX_TILES / tiles)
            }
            Some(asked) => asked,
            None if self.goal().is_always_tractable() => u64::MAX,
            None => DEFAULT_IDA_STATES,
        }
    }

    fn engine(&self, plan: &Plan) -> Result<Box<dyn Engine>, LimitError> {
        // Wrapping can cross the parity classes, so parity must not answer for that search.
        let blank_wraps = plan.makes(Mistake::BlankWraps);
        if !self.is_solvable() && !plan.exhaustive && !blank_wraps {
            return Ok(Box::new(NoPath));
        }
        if !plan.algorithm.is_textbook() {
            return Ok(deepening::engine(self));
        }
        let space = TileSpace::new(self.board(), self.goal(), self.order(), blank_wraps);
        let searches_wrongly = plan.makes(Mistake::UsesStack) || plan.makes(Mistake::StartIsGoal);
        let is_unwatched_bfs =
            plan.algorithm == Algorithm::Bfs && !plan.traced && !searches_wrongly;
        Ok(match space.state_limit() {
            Some(state_limit) if is_unwatched_bfs => fast::engine(space, state_limit),
            _ => textbook::engine(space, Count::Moves, plan),
        })
    }
}

impl Puzzle {
    fn passes_bfs_trial(&self) -> bool {
        let plan = Plan { algorithm: Algorithm::Bfs, ..Plan::default() };
        let Ok(mut engine) = self.engine(&plan) else { return false };
        while engine.progress().expanded < BFS_TRIAL {
            if engine.advance(BFS_TRIAL).is_some() {
                return true;
            }
        }
        false
    }
}

impl Answer for Puzzle {
    fn answer(&self, finding: &Finding, start_distance: u32) -> Option<f64> {
        let moves = (finding.path().len() as u32).checked_sub(1)?;
        Some((moves + start_distance).into())
    }

    fn output(&self, finding: &Finding, start_distance: u32) -> String {
        self.answer(finding, start_distance).unwrap_or(-1.0).to_string()
    }
}

impl MakeMistakes for Puzzle {
    fn mistake_applies(&self, mistake: Mistake) -> bool {
        matches!(
            mistake,
            Mistake::CountsCells | Mistake::UsesStack | Mistake::BlankWraps | Mistake::StartIsGoal
        )
    }

    fn has_four_moves(&self) -> bool {
        true
    }
}
