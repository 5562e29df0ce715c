//! Input + plan -> a solution for each case. A run is resumable, so it can be paused and cancelled.

use crate::boards::{Problem, Size};
use crate::error::{Error, InputError, LimitError};
use crate::search::engine::{Engine, Finding, Plan, Progress};
use crate::search::mistakes::Mistake;
#[cfg(feature = "player")]
use crate::search::replay::Replay;
use crate::solve::{Input, Solution};
use std::mem::take;

pub struct Run {
    input: Input,
    plan: Plan,
    /// The case that is being solved, and its engine.
    case: usize,
    engine: Box<dyn Engine>,
    solutions: Vec<Solution>,
    /// States that the earlier cases expanded, and queued.
    expanded_earlier: u64,
    generated_earlier: u64,
}

impl Run {
    pub fn new(mut input: Input, plan: Plan) -> Result<Self, Error> {
        if input.cases().iter().any(|case| !case.allows(plan.algorithm)) {
            return Err(InputError::inapplicable(plan.algorithm.name(), input.rules().id()).into());
        }
        if let Some(mistake) = plan.mistake {
            input = input.try_map(|case| case.misread(mistake))?;
        }
        let engine = input.first().engine(&plan)?;
        let solutions = Vec::new();
        Ok(Self {
            input,
            plan,
            case: 0,
            engine,
            solutions,
            expanded_earlier: 0,
            generated_earlier: 0,
        })
    }

    /// Works for a few milliseconds at most. It must not be called again once it has given a result.
    pub fn advance(&mut self) -> Result<Option<Vec<Solution>>, LimitError> {
        let max_states = self.problem().max_states(&self.plan);
        let Some(finding) = self.engine.advance(max_states) else {
            if self.engine.progress().expanded < max_states {
                return Ok(None);
            }
            return Err(LimitError {
                max_states,
                lower_bound: self.progress().lower_bound,
                budget: None,
            });
        };
        self.solutions.push(self.solution(finding));
        let Some(next) = self.input.cases().get(self.case + 1) else {
            return Ok(Some(take(&mut self.solutions)));
        };
        let Progress { expanded, generated, .. } = self.progress();
        self.engine = next.engine(&self.plan)?;
        (self.expanded_earlier, self.generated_earlier) = (expanded, generated);
        self.case += 1;
        Ok(None)
    }

    pub fn finish(
        &mut self,
        on_progress: &mut dyn FnMut(&Progress),
    ) -> Result<Vec<Solution>, LimitError> {
        loop {
            match self.advance()? {
                Some(solutions) => return Ok(solutions),
                None => on_progress(&self.progress()),
            }
        }
    }

    /// The counts are over all cases so far, and the bound is the current case's.
    pub fn progress(&self) -> Progress {
        let mut progress = self.engine.progress();
        progress.expanded += self.expanded_earlier;
        progress.generated += self.generated_earlier;
        // A search that counts something other than the answer proves nothing about it.
        let is_proof = self.is_optimal() && !self.problem().count().is_of_regions();
        progress.lower_bound =
            if is_proof { progress.lower_bound } else { 0 } + self.start_distance();
        progress
    }

    /// The record of a traced run's last case, once it has ended.
    #[cfg(feature = "player")]
    pub fn into_replay(self) -> Option<Replay> {
        let start_distance = self.start_distance();
        self.engine.into_replay(start_distance)
    }

    fn problem(&self) -> &Problem {
        &self.input.cases()[self.case]
    }

    /// What the start counts as.
    fn start_distance(&self) -> u32 {
        self.plan
            .mistake
            .and_then(Mistake::start_distance)
            .unwrap_or(self.problem().start_distance())
    }

    /// What a program adds to the answer by counting every dequeue but the last as a move.
    fn overcount(&self, finding: &Finding) -> u32 {
        if !self.plan.makes(Mistake::TimePerDequeue) {
            return 0;
        }
        let moves = self.problem().answer(finding, 0).unwrap_or(0.0) as u32;
        (self.engine.progress().expanded as u32).saturating_sub(moves + 1)
    }

    fn is_optimal(&self) -> bool {
        // Any search visits the whole of a region.
        self.problem().count().is_of_regions() || self.plan.finds_cheapest(self.problem().costs())
    }

    fn solution(&self, finding: Finding) -> Solution {
        let problem = self.problem();
        let Size { rows, cols, floors } = problem.size();
        let start_distance = self.start_distance() + self.overcount(&finding);
        Solution {
            kind: problem.rules().kind(),
            rules: problem.rules().id(),
            alternatives: Vec::new(),
            unused: Vec::new(),
            answer: problem.answer(&finding, start_distance).unwrap_or(-1.0),
            output: labelled(
                problem.case_label(self.case + 1),
                problem.output(&finding, start_distance),
            ),
            optimal: self.is_optimal(),
            rows,
            cols,
            floors,
            nodes: problem.node_names(),
            path: finding.into_path(),
            expanded: self.engine.progress().expanded,
            cases: Vec::new(),
        }
    }
}

/// An output can be megabytes long, and is not copied where there is no label.
fn labelled(label: String, output: String) -> String {
    if label.is_empty() { output } else { label + &output }
}
