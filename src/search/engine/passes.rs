//! The engine for an answer that takes several searches, of which one is recorded.

use super::{Engine, Finding, NoPath, Plan, Progress};
#[cfg(feature = "player")]
use crate::search::replay::Replay;
use std::mem::replace;

/// The searches, by their numbers from 0. A result is the one number that the page shows for each.
pub trait Passes {
    fn start(&self, pass: u32, plan: &Plan) -> Box<dyn Engine>;

    /// Keeps what the answer needs of a finding, and gives its result.
    fn note(&mut self, pass: u32, finding: Finding) -> u64;

    /// Whether, of the searches so far, this is the one that gives the answer.
    fn decides(&self, pass: u32, result: u64, earlier: &[(u32, u64)]) -> bool;

    fn conclude(&mut self, results: &[(u32, u64)]) -> Finding;
}

pub fn engine(passes: Box<dyn Passes>, total: u32, plan: &Plan) -> Box<dyn Engine> {
    let plan = Plan { pass: plan.pass.filter(|&pass| pass < total), ..*plan };
    let (current, earlier) = (Box::new(NoPath), Progress::default());
    let mut each = EachPass { passes, plan, total, current, earlier, watched: None };
    each.current = each.start(0);
    Box::new(each)
}

struct EachPass {
    passes: Box<dyn Passes>,
    plan: Plan,
    total: u32,
    current: Box<dyn Engine>,
    /// What the finished searches did, and their results.
    earlier: Progress,
    /// The finished search whose record is to be shown.
    watched: Option<Box<dyn Engine>>,
}

impl EachPass {
    fn start(&self, pass: u32) -> Box<dyn Engine> {
        if pass == self.total {
            return Box::new(NoPath);
        }
        let traced = self.plan.traced && self.plan.pass.is_none_or(|wanted| wanted == pass);
        self.passes.start(pass, &Plan { traced, ..self.plan })
    }
}

impl Engine for EachPass {
    fn advance(&mut self, max_states: u64) -> Option<Finding> {
        let finding = self.current.advance(max_states - self.earlier.expanded)?;
        let pass = self.earlier.rounds.len() as u32;
        let result = self.passes.note(pass, finding);
        let is_watched = match self.plan.pass {
            Some(wanted) => pass == wanted,
            None => self.passes.decides(pass, result, &self.earlier.rounds),
        };
        self.earlier = self.progress();
        self.earlier.rounds.push((pass, result));

        let next = self.start(pass + 1);
        let finished = replace(&mut self.current, next);
        if is_watched {
            (self.watched, self.earlier.pass) = (Some(finished), Some(pass));
        }
        (pass + 1 == self.total).then(|| self.passes.conclude(&self.earlier.rounds))
    }

    fn progress(&self) -> Progress {
        let Progress { expanded, generated, .. } = self.current.progress();
        Progress {
            expanded: self.earlier.expanded + expanded,
            generated: self.earlier.generated + generated,
            ..self.earlier.clone()
        }
    }

    #[cfg(feature = "player")]
    fn into_replay(self: Box<Self>, start_distance: u32) -> Option<Replay> {
        self.watched?.into_replay(start_distance)
    }
}
