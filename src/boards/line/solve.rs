//! Which searches apply to a line, and which mistakes.

use super::Line;
use super::space::LineSpace;
use crate::boards::{MakeMistakes, Order, Size, Solve};
use crate::error::LimitError;
use crate::search::engine::{Algorithm, Count, Engine, Plan, textbook};
use crate::search::mistakes::Mistake;
use crate::search::{Costs, Space};

impl Solve for Line {
    /// One row, with a column for each position from 0.
    fn size(&self) -> Size {
        Size { rows: 1, cols: *self.positions().end() as usize + 1, floors: 1 }
    }

    fn count(&self) -> Count {
        if self.costs() == Costs::Unit { Count::Moves } else { Count::Cost }
    }

    fn order(&self) -> Option<Order> {
        None
    }

    fn costs(&self) -> Costs {
        LineSpace::new(self).costs()
    }

    fn state_count(&self) -> Option<u64> {
        Some(self.size().cols as u64)
    }

    /// A move cannot be taken back, and there is no estimate for greedy search to follow.
    fn allows(&self, algorithm: Algorithm) -> bool {
        !matches!(algorithm, Algorithm::Bidirectional | Algorithm::Greedy | Algorithm::IdaStar)
    }

    fn shown_algorithm(&self) -> Algorithm {
        Algorithm::Bfs
    }

    fn engine(&self, plan: &Plan) -> Result<Box<dyn Engine>, LimitError> {
        Ok(textbook::engine(LineSpace::new(self), self.count(), plan))
    }
}

impl MakeMistakes for Line {
    fn mistake_applies(&self, mistake: Mistake) -> bool {
        match mistake {
            Mistake::CountsCells | Mistake::UsesStack => true,
            Mistake::StartIsGoal => self.costs() == Costs::Unit,
            _ => false,
        }
    }

    fn has_four_moves(&self) -> bool {
        false
    }
}
