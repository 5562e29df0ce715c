//! The result on every move that was tried, found by the dequeue that tried it.

use crate::search::MoveResult;

/// Dequeues in a row that each tried the same number of moves. Most searches are a few of these,
/// so they take far less room than an offset for every dequeue.
struct Run {
    first_step: u32,
    first_check: u32,
    checks_a_step: u32,
}

pub struct Checks {
    results: Vec<MoveResult>,
    runs: Vec<Run>,
    /// How many steps have ended, and how many checks they had.
    steps: u32,
    ended_checks: u32,
}

impl Checks {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { results: Vec::with_capacity(capacity), runs: Vec::new(), steps: 0, ended_checks: 0 }
    }

    /// Steps that have ended, each with the same number of checks.
    pub fn from_steps<const N: usize>(steps: Vec<[MoveResult; N]>) -> Self {
        let runs = vec![Run { first_step: 0, first_check: 0, checks_a_step: N as u32 }];
        let count = steps.len() as u32;
        Self { results: steps.into_flattened(), runs, steps: count, ended_checks: count * N as u32 }
    }

    #[inline(always)]
    pub fn push(&mut self, result: MoveResult) {
        self.results.push(result);
    }

    #[inline(always)]
    pub fn end_step(&mut self) {
        let checks_a_step = self.len() - self.ended_checks;
        if self.runs.last().is_none_or(|run| run.checks_a_step != checks_a_step) {
            let (first_step, first_check) = (self.steps, self.ended_checks);
            self.runs.push(Run { first_step, first_check, checks_a_step });
        }
        self.steps += 1;
        self.ended_checks = self.len();
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.results.len() as u32
    }

    /// How many moves were tried before dequeue number `step`.
    pub fn before(&self, step: u32) -> u32 {
        let earlier_runs = &self.runs[..self.runs.partition_point(|run| run.first_step <= step)];
        let Some(run) = earlier_runs.last() else { return 0 };
        run.first_check + (step - run.first_step) * run.checks_a_step
    }

    pub fn of(&self, step: u32) -> &[MoveResult] {
        &self.results[self.before(step) as usize..self.before(step + 1) as usize]
    }

    pub fn bytes(&self) -> usize {
        self.results.capacity() + self.runs.capacity() * size_of::<Run>()
    }
}
