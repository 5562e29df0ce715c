//! Which searches apply to a maze, and which engine runs them.

use super::{GridSpace, Maze, RuleBugs, Shape, fast, hazard};
use crate::engine::{Algorithm, Count, Engine, Plan, textbook};
use crate::error::LimitError;
use crate::kind::{Moves, Size, Solve};
use crate::mistakes::Mistake;
use crate::search::Costs;

/// The most states (cells × planes) that a walk may have.
const MAX_STATES: u64 = 1 << 26;

impl Solve for Maze {
    fn size(&self) -> Size {
        let Shape { rows, cols, floors, .. } = self.walk().grid.shape();
        Size { rows, cols, floors }
    }

    fn count(&self) -> Count {
        if self.walk().moves == Moves::Octile { Count::Length } else { self.rules().count }
    }

    fn costs(&self) -> Costs {
        self.walk().costs()
    }

    fn state_count(&self) -> Option<u64> {
        Some(self.walk().states())
    }

    fn allows(&self, algorithm: Algorithm) -> bool {
        match algorithm {
            Algorithm::Auto | Algorithm::Bfs | Algorithm::Dfs => true,
            Algorithm::Bidirectional => self.walk().is_plain(),
            Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Greedy => {
                self.count() != Count::Regions
            }
            Algorithm::IdaStar => false,
        }
    }

    fn shown_algorithm(&self) -> Algorithm {
        if self.costs() == Costs::Any { Algorithm::AStar } else { Algorithm::Bfs }
    }

    fn engine(&self, plan: &Plan) -> Result<Box<dyn Engine>, LimitError> {
        let walk = self.walk();
        if walk.states() > MAX_STATES {
            return Err(LimitError { max_states: MAX_STATES, lower_bound: 0 });
        }
        Ok(fast::engine(self, plan).unwrap_or_else(|| {
            let bugs = RuleBugs {
                first_source_only: plan.makes(Mistake::SingleSource),
                ties_are_safe: plan.makes(Mistake::HazardTie),
            };
            textbook::engine(GridSpace::new(walk, hazard::arrivals(walk), bugs), self.count(), plan)
        }))
    }
}
