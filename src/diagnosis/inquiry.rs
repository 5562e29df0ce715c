//! Runs the right program and then each wrong one on the same input, in slices.

use super::Symptom;
use crate::engine::{Algorithm, Plan, Progress};
use crate::error::Error;
use crate::input::Input;
use crate::mistakes::Mistake;
use crate::run::Run;
use crate::search::Costs;
use crate::solution::Solution;
use serde::Serialize;
use strum::VariantArray;

/// A queue has exploded when it takes this many times the right search's entries, and this many.
const EXPLOSION: u64 = 10;
const NOTICEABLE: u64 = 1000;
/// Dequeues that a program may make beyond one for each state, before it counts as too slow.
const SPARE_DEQUEUES: u64 = 400_000;

/// A classic mistake, and what a program that makes it does on this input.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Diagnosis {
    /// The mistake, such as `counts-moves`.
    #[cfg_attr(feature = "wasm", tsify(type = "Mistake"))]
    pub id: &'static str,
    /// What the program prints; nothing if it was stopped at its limit.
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
    pub trials: Vec<Trial>,
}

impl Report {
    pub fn suspects(self) -> Vec<Diagnosis> {
        self.trials.into_iter().filter(|it| it.is_suspect).map(|it| it.diagnosis).collect()
    }
}

/// BFS where it is exact and sure to end, so that a mistake's queue is compared with its like.
fn right_plan(input: &Input) -> Plan {
    let is_bfs_enough =
        input.first().costs() == Costs::Unit && input.first().state_count().is_some();
    let algorithm = if is_bfs_enough { Algorithm::Bfs } else { Algorithm::Auto };
    Plan { algorithm, ..Plan::default() }
}

/// How the program with this mistake searches.
pub fn mistaken_plan(input: &Input, mistake: Mistake) -> Plan {
    let states = input.cases().iter().filter_map(|case| case.state_count()).max().unwrap_or(0);
    let max_states = Some(states + SPARE_DEQUEUES);
    Plan { algorithm: Algorithm::Bfs, max_states, mistake: Some(mistake), ..Plan::default() }
}

pub struct Inquiry {
    input: Input,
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
    pub fn new(input: Input, output: Option<&str>, max_states: Option<u64>) -> Result<Self, Error> {
        let symptom = output.map(Symptom::read).transpose()?;
        let possible = Mistake::VARIANTS.iter().copied().filter(|&it| input.first().invites(it));
        Ok(Self { symptom, ..Self::of(possible.collect(), input, max_states)? })
    }

    pub(super) fn of(
        mut mistakes: Vec<Mistake>,
        input: Input,
        max_states: Option<u64>,
    ) -> Result<Self, Error> {
        let run = Run::new(input.clone(), Plan { max_states, ..right_plan(&input) })?;
        mistakes.reverse();
        Ok(Self {
            input,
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
        let Some(result) = self.run.advance().transpose() else { return Ok(None) };
        let result = result.map(Solution::of_cases);
        let queued = self.run.progress().generated;
        if self.right.is_none() {
            let right = result?;
            self.report.is_right =
                self.symptom.as_ref().is_some_and(|it| it.is_right(&self.input, &right));
            self.right = Some((right, queued));
        } else if let Some(mistake) = self.pending.pop() {
            self.record(mistake, result.ok(), queued);
        }
        let Some(&next) = self.pending.last() else {
            return Ok(Some(std::mem::take(&mut self.report)));
        };
        let plan = match next.first_distance() {
            // A miscount shows under any exact search, and BFS cannot finish a big puzzle.
            Some(_) => Plan { mistake: Some(next), ..right_plan(&self.input) },
            None => mistaken_plan(&self.input, next),
        };
        self.run = Run::new(self.input.clone(), plan)?;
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
            Symptom::read(&wrong.output).is_ok_and(|it| it.is_right(&self.input, right))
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
