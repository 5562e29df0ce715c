//! Problem + algorithm -> solution. A run is resumable, so it can be paused and cancelled.

mod algorithm;
mod arena;
mod deepening;
mod engine;
mod fast;
mod options;
mod replay;
mod scene;
mod sliding;
mod solution;
mod textbook;

pub use algorithm::Algorithm;
pub use engine::Progress;
pub use options::{Options, Target};
pub use replay::Moment;
pub use replay::Replay;
pub use scene::Scene;
pub use solution::{BoardKind, Solution};

use crate::error::{Error, LimitError};
use crate::grid::Lapses;
use crate::problem::{Count, Finding, Problem};
use crate::search::Habits;
use engine::Engine;

/// The most states (cells × planes) that a walk may have.
const MAX_GRID_STATES: u64 = 1 << 26;

/// How to solve a problem.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub algorithm: Algorithm,
    pub max_states: Option<u64>,
    /// Record the search, where the algorithm is one that can be shown.
    pub traced: bool,
    /// Search even where parity says that there is no solution.
    pub exhaustive: bool,
    pub variation: Variation,
}

/// Departures from the right program. The default has none.
#[derive(Clone, Copy, Default)]
pub struct Variation {
    pub habits: Habits,
    pub lapses: Lapses,
    pub blank_wraps: bool,
    /// What the start counts as.
    pub first: Option<u32>,
}

pub struct Run {
    problem: Problem,
    plan: Plan,
    /// `None` where parity has already answered.
    engine: Option<Box<dyn Engine>>,
}

impl Run {
    pub fn new(problem: Problem, plan: Plan) -> Result<Self, Error> {
        plan.algorithm.check(&problem)?;
        let engine = match &problem {
            Problem::Maze(maze) if maze.walk().states() > MAX_GRID_STATES => {
                return Err(LimitError { budget: MAX_GRID_STATES, lower_bound: 0 }.into());
            }
            Problem::Puzzle(puzzle) if !puzzle.is_solvable() && !plan.exhaustive => None,
            _ => Some(engine::choose(&problem, &plan)),
        };
        Ok(Self { problem, plan, engine })
    }

    /// Works for a few milliseconds at most. It must not be called again once it has given a result.
    pub fn advance(&mut self) -> Option<Result<Solution, LimitError>> {
        let Some(engine) = &mut self.engine else {
            return Some(Ok(self.solution(Finding::Path(Vec::new()))));
        };
        let budget = engine.budget(self.plan.max_states);
        if let Some(finding) = engine.advance(budget) {
            return Some(Ok(self.solution(finding)));
        }
        let Progress { expanded, lower_bound, .. } = self.progress();
        (expanded >= budget).then_some(Err(LimitError { budget, lower_bound }))
    }

    pub fn finish(
        &mut self,
        on_progress: &mut dyn FnMut(&Progress),
    ) -> Result<Solution, LimitError> {
        loop {
            match self.advance() {
                Some(result) => return result,
                None => on_progress(&self.progress()),
            }
        }
    }

    pub fn progress(&self) -> Progress {
        let mut progress = self.engine.as_ref().map(|engine| engine.progress()).unwrap_or_default();
        // A search that counts something other than the answer proves nothing about it.
        let is_proof = self.is_optimal() && self.problem.count() != Count::Regions;
        progress.lower_bound = if is_proof { progress.lower_bound } else { 0 } + self.first();
        progress
    }

    /// The record of a traced run, once it has ended.
    pub fn into_replay(self) -> Option<Replay> {
        let first = self.first();
        let (trace, arena) = self.engine?.into_trace()?;
        Some(Replay::new(&self.problem, trace, arena, first))
    }

    fn first(&self) -> u32 {
        self.plan.variation.first.unwrap_or(self.problem.count().first())
    }

    fn is_optimal(&self) -> bool {
        self.plan.algorithm.is_exact_on(&self.problem) && !self.plan.variation.habits.takes_newest
    }

    fn solution(&self, finding: Finding) -> Solution {
        let (rows, cols, floors) = self.problem.size();
        Solution {
            kind: BoardKind::of(self.problem.rules()),
            rules: self.problem.rules().id,
            alternatives: Vec::new(),
            answer: self.problem.answer(&finding, self.first()).unwrap_or(-1.0),
            output: self.problem.output(&finding, self.first()),
            optimal: self.is_optimal(),
            rows,
            cols,
            floors,
            path: if let Finding::Path(path) = finding { path } else { Vec::new() },
            expanded: self.progress().expanded,
        }
    }
}
