//! Runs the right program and then each wrong one on the same input, in slices.

use super::Mistake;
use super::symptom::Symptom;
use crate::error::Error;
use crate::problem::Problem;
use crate::run::{Algorithm, Plan, Progress, Run, Solution};
use serde::Serialize;

/// A queue has exploded when it takes this many times the right search's entries, and this many.
const EXPLOSION: u64 = 10;
const NOTICEABLE: u64 = 1000;

/// A classic mistake, and what a program that makes it does on this input.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Diagnosis {
    /// The mistake, such as `counts-moves`.
    #[cfg_attr(feature = "wasm", tsify(type = "Mistake"))]
    pub id: &'static str,
    /// What the program prints; nothing if it was stopped at its budget.
    pub output: Option<String>,
    /// How many entries it queued.
    pub queued: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    pub diagnosis: Diagnosis,
    pub is_slow: bool,
    /// It ends as the right program does.
    pub is_harmless: bool,
    /// It ends as the learner's program did.
    pub is_suspect: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub is_right: bool,
    pub expected: String,
    pub trials: Vec<Trial>,
}

impl Report {
    pub fn suspects(self) -> Vec<Diagnosis> {
        self.trials.into_iter().filter(|it| it.is_suspect).map(|it| it.diagnosis).collect()
    }
}

pub struct Inquiry {
    problem: Problem,
    symptom: Option<Symptom>,
    /// Yet to be run, the next one last. The one that is running is still here.
    pending: Vec<Mistake>,
    run: Run,
    /// The right program's result, and how many entries it queued.
    right: Option<(Solution, u64)>,
    report: Report,
}

impl Inquiry {
    /// `output` is what the learner's program printed, or a word such as `timeout` or `crash`.
    pub fn new(
        problem: Problem,
        output: Option<&str>,
        max_states: Option<u64>,
    ) -> Result<Self, Error> {
        let symptom = output.map(Symptom::read).transpose()?;
        Ok(Self { symptom, ..Self::of(Mistake::possible(&problem), problem, max_states)? })
    }

    pub(super) fn of(
        mut mistakes: Vec<Mistake>,
        problem: Problem,
        max_states: Option<u64>,
    ) -> Result<Self, Error> {
        let is_bfs_enough = matches!(&problem, Problem::Maze(maze) if !maze.walk().is_weighted());
        let algorithm = if is_bfs_enough { Algorithm::Bfs } else { Algorithm::Auto };
        let run = Run::new(problem.clone(), Plan { algorithm, max_states, ..Plan::default() })?;
        mistakes.reverse();
        Ok(Self {
            problem,
            symptom: None,
            pending: mistakes,
            run,
            right: None,
            report: Report::default(),
        })
    }

    pub fn progress(&self) -> Progress {
        self.run.progress()
    }

    pub fn finish(&mut self) -> Result<Report, Error> {
        loop {
            if let Some(report) = self.advance()? {
                return Ok(report);
            }
        }
    }

    /// Works for a few milliseconds at most.
    pub fn advance(&mut self) -> Result<Option<Report>, Error> {
        let Some(result) = self.run.advance() else { return Ok(None) };
        let queued = self.run.progress().generated;
        if self.right.is_none() {
            let right = result?;
            self.report.is_right =
                self.symptom.as_ref().is_some_and(|it| it.is_right(&self.problem, &right));
            self.report.expected = right.output.clone();
            self.right = Some((right, queued));
        } else if let Some(mistake) = self.pending.pop() {
            self.record(mistake, result.ok(), queued);
        }
        let Some(next) = self.pending.last() else {
            return Ok(Some(std::mem::take(&mut self.report)));
        };
        let (problem, mut plan) = next.commit(&self.problem)?;
        if plan.variation.first.is_some() && matches!(problem, Problem::Puzzle(_)) {
            // A miscount shows under any exact search, and BFS cannot finish a big puzzle.
            (plan.algorithm, plan.max_states) = (Algorithm::Auto, None);
        }
        self.run = Run::new(problem, plan)?;
        Ok(None)
    }

    fn record(&mut self, mistake: Mistake, wrong: Option<Solution>, queued: u64) {
        let Some((right, right_queued)) = &self.right else { return };
        let is_slow = match mistake {
            Mistake::MarksOnDequeue => {
                wrong.is_none() || queued >= NOTICEABLE.max(EXPLOSION * right_queued)
            }
            // Depth first, a big puzzle wanders off however near its goal is.
            Mistake::UsesStack => wrong.is_none(),
            _ => false,
        };
        let prints_right = wrong.as_ref().is_some_and(|wrong| {
            let has_path = !wrong.path.is_empty();
            Symptom::read(&wrong.output).is_ok_and(|it| it.is_right(&self.problem, right))
                || (has_path && wrong.answer == right.answer)
        });
        let is_suspect = match (&self.symptom, mistake) {
            _ if self.report.is_right => false,
            (Some(Symptom::TooSlow), _) => is_slow,
            // Read by lines, rows of the wrong length end in an index error.
            (Some(Symptom::Crashed), Mistake::SwapsRowsCols) => right.rows != right.cols,
            // An exploding queue runs out of memory.
            (Some(Symptom::Crashed), _) => is_slow && wrong.is_none(),
            (Some(printed), _) => {
                !prints_right && wrong.as_ref().is_some_and(|it| printed.is_output_of(it))
            }
            (None, _) => false,
        };
        self.report.trials.push(Trial {
            diagnosis: Diagnosis { id: mistake.id(), output: wrong.map(|it| it.output), queued },
            is_slow,
            is_harmless: prints_right && !is_slow,
            is_suspect,
        });
    }
}
