//! Which searches apply to a maze, and which engine runs them.

use super::{Cell, Maze, MoveStyle, Origin, Shape, fast, passes};
use crate::boards::{Moves, Order, Size, Solve};
use crate::error::LimitError;
use crate::search::Costs;
use crate::search::engine::{Algorithm, Count, Engine, NoPath, Plan, textbook};
use crate::search::mistakes::Mistake;

/// The most states (cells × planes × searches) that a walk may have.
const MAX_STATES: u64 = 1 << 26;

impl Solve for Maze {
    fn size(&self) -> Size {
        let Shape { rows, cols, floors, .. } = self.walk().grid.shape();
        Size { rows, cols, floors }
    }

    fn count(&self) -> Count {
        match &self.walk().description {
            _ if self.walk().moves == Moves::Octile => Count::Length,
            Some(description) => description.count,
            None => self.rules().count,
        }
    }

    fn start_distance(&self) -> u32 {
        let start_cost = self.walk().start.and_then(|start| self.walk().grid.at(start).as_level());
        start_cost.map_or(self.count().start_distance(), u32::from)
    }

    fn pass_count(&self) -> u32 {
        self.rules().passes.map_or(1, |passes| passes.count(self.walk()))
    }

    fn order(&self) -> Option<Order> {
        Some(self.walk().order)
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
                !self.count().is_of_regions() && self.count() != Count::Bridge
            }
            Algorithm::RecursiveDfs => {
                self.costs() == Costs::Unit && self.walk().mechanics.origin != Origin::Sources
            }
            Algorithm::IdaStar => false,
        }
    }

    fn shown_algorithm(&self) -> Algorithm {
        match (self.costs(), self.walk().mechanics.style) {
            (Costs::Any, MoveStyle::Step) => Algorithm::AStar,
            (Costs::Any, _) => Algorithm::Dijkstra,
            _ => Algorithm::Bfs,
        }
    }

    fn engine(&self, plan: &Plan) -> Result<Box<dyn Engine>, LimitError> {
        let walk = self.walk();
        if walk.states() * u64::from(self.pass_count()) > MAX_STATES {
            let budget = self.rules().form.has_budget().then_some(walk.budget);
            return Err(LimitError { max_states: MAX_STATES, lower_bound: 0, budget });
        }
        if let Some(passes) = self.rules().passes {
            return Ok(passes::engine(self, passes, plan));
        }
        if plan.makes(Mistake::NothingToReach) && !walk.grid.cells().contains(&Cell::OPEN) {
            return Ok(Box::new(NoPath));
        }
        let textbook = || textbook::engine(self.space(plan.mistake), self.count(), plan);
        Ok(fast::engine(self, plan).unwrap_or_else(textbook))
    }
}
