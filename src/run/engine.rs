//! What does a run's work, and which engine is right for a problem.

use super::arena::Arena;
use super::{Algorithm, Plan, deepening, fast, sliding, textbook};
use crate::problem::{Finding, Problem};
use crate::trace::Trace;

/// How far a search has got.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// States expanded so far.
    pub expanded: u64,
    /// No answer is smaller than this.
    pub lower_bound: u32,
    /// States queued or, by IDA*, generated so far.
    pub(crate) generated: u64,
    /// IDA*'s rounds so far, the running one included: its bound, and the states it generated.
    pub(crate) rounds: Vec<(u32, u64)>,
    /// The share of a pattern database that is built, while one is being built.
    pub(crate) building: Option<f32>,
}

pub trait Engine {
    /// Works for a few milliseconds at most, and stops once `budget` states are expanded.
    fn advance(&mut self, budget: u64) -> Option<Finding>;

    /// With `lower_bound` as a cost from the start, which counts as 0.
    fn progress(&self) -> Progress;

    /// The most states to expand, given what the caller asked for.
    fn budget(&self, asked: Option<u64>) -> u64 {
        asked.unwrap_or(u64::MAX)
    }

    fn into_trace(self: Box<Self>) -> Option<(Trace, Box<dyn Arena>)> {
        None
    }
}

pub fn choose(problem: &Problem, plan: &Plan) -> Box<dyn Engine> {
    match (problem, plan.algorithm) {
        (Problem::Puzzle(puzzle), Algorithm::Auto | Algorithm::IdaStar) => {
            deepening::engine(puzzle)
        }
        (Problem::Puzzle(puzzle), Algorithm::Bfs)
            if let Some(engine) = sliding::engine(puzzle, plan) =>
        {
            engine
        }
        (Problem::Maze(maze), _) if let Some(engine) = fast::engine(maze, plan) => engine,
        _ => textbook::engine(problem, plan),
    }
}
