//! IDA* that starts with the Manhattan distance and builds stronger tables as it outgrows them.

mod descent;
mod history;

use super::Board;
use super::patterns::{Builder, Heuristic, Plan, cache};
pub use descent::Counts;
use descent::{Descent, Stop};
use std::rc::Rc;

pub struct IdaStar {
    /// The goal cell of what stands on each cell at the start.
    start: Vec<u8>,
    descent: Descent,
    /// The tables that the search is waiting for.
    builder: Option<Builder>,
    counts: Counts,
    /// Each finished round's bound and the boards that it generated, and their total.
    finished: Vec<(u32, u64)>,
    generated_earlier: u64,
}

impl IdaStar {
    /// `board` must be able to reach `goal`.
    pub fn new(board: &Board, goal: &Board) -> Self {
        let homes = goal.cells_by_tile();
        let start: Vec<u8> = board.tiles().iter().map(|&tile| homes[usize::from(tile)]).collect();
        let plan = Plan { shape: goal.shape(), blank: homes[0], group_size: 1 };
        let heuristic = cache::find(plan).unwrap_or_else(|| {
            let built = Builder::new(plan).advance(&mut { u32::MAX });
            cache::keep(built.expect("single tiles take about a millisecond"))
        });
        let descent = Descent::new(heuristic, &start, 0);
        Self {
            start,
            descent,
            builder: None,
            counts: Counts::default(),
            finished: Vec::new(),
            generated_earlier: 0,
        }
    }

    /// Works for about as long as expanding `work` boards takes, and never expands more than
    /// `max_states` in all. Returns the blank's cells along a shortest solution, once there is one.
    pub fn advance(&mut self, mut work: u32, max_states: u64) -> Option<Vec<u32>> {
        if max_states == 0 {
            return None;
        }
        self.counts.expanded = self.counts.expanded.max(1);
        loop {
            if let Some(builder) = &mut self.builder {
                let heuristic = cache::keep(builder.advance(&mut work)?);
                self.restart_round(heuristic);
            }
            // Stronger tables are built once the search has cost as much as building them will.
            // That takes at most twice as long as the best choice would have.
            let stronger = self.descent.plan().stronger().filter(|plan| plan.cost() < max_states);
            let until = stronger.map_or(max_states, Plan::cost);
            let before = self.counts.expanded;
            let limit = until.saturating_sub(before).min(work.into()) as u32;
            let stop = self.descent.advance(limit, &mut self.counts);
            work -= (self.counts.expanded - before) as u32;
            match stop {
                Stop::Found(path) => return Some(path),
                Stop::Exhausted => self.finish_round(),
                Stop::Paused => self.upgrade(stronger.filter(|_| self.counts.expanded >= until)?),
            }
        }
    }

    /// The bound of the current round. No solution is shorter.
    pub fn bound(&self) -> u32 {
        self.descent.bound().into()
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// Each round's bound and the boards that it generated, the current round last.
    pub fn rounds(&self) -> Vec<(u32, u64)> {
        let mut rounds = self.finished.clone();
        rounds.push((self.bound(), self.counts.generated - self.generated_earlier));
        rounds
    }

    /// While the search is waiting for tables, the share of them that is built.
    pub fn building(&self) -> Option<f32> {
        self.builder.as_ref().map(Builder::share)
    }

    fn finish_round(&mut self) {
        (self.finished, self.generated_earlier) = (self.rounds(), self.counts.generated);
        self.descent.deepen();
    }

    fn upgrade(&mut self, plan: Plan) {
        match cache::find(plan) {
            Some(built_meanwhile) => self.restart_round(built_meanwhile),
            None => self.builder = Some(Builder::new(plan)),
        }
    }

    fn restart_round(&mut self, heuristic: Rc<Heuristic>) {
        self.builder = None;
        self.descent = Descent::new(heuristic, &self.start, self.descent.bound());
    }
}
