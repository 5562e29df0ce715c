//! `--explain`: why a learner's output differs from the right one.

use crate::api::read;
use crate::learner::diagnose::Diagnoser;
use crate::read::Choice;
use crate::search::mistakes::Mistake;
use crate::search::mistakes::advice::Advice;
use crate::{Diagnosis, Error, Options, Solution};
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
pub struct Explanation<'a> {
    rules: &'a str,
    right: bool,
    expected: &'a str,
    mistakes: Vec<Diagnosis>,
    /// Usual causes of such an ending, which this input does not show.
    #[serde(skip)]
    guesses: Vec<&'static str>,
    #[serde(skip)]
    is_beyond_bfs: bool,
}

impl<'a> Explanation<'a> {
    pub fn new(
        text: &str,
        output: &str,
        options: &Options,
        solution: &'a Solution,
    ) -> Result<Self, Error> {
        let input = read(text, Choice::Detect, options)?.input;
        let report = Diagnoser::new(input, Some(output), options.max_states)?.finish()?;
        let guesses = report.trials.iter().filter(|it| it.is_guess).map(|it| it.diagnosis.id);
        Ok(Self {
            rules: solution.rules,
            right: report.is_right,
            expected: &solution.output,
            guesses: guesses.collect(),
            is_beyond_bfs: report.is_beyond_bfs,
            mistakes: report.suspects(),
        })
    }
}

impl fmt::Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { rules, expected, .. } = self;
        if self.right {
            return write!(f, "That output is right under {rules}.");
        }
        let separator = if expected.contains('\n') { '\n' } else { ' ' };
        write!(f, "The right output under {rules} is:{separator}{expected}")?;
        if self.is_beyond_bfs {
            write!(f, "\nPlain BFS cannot finish on this input, however well it is written.")?;
        }
        if self.mistakes.is_empty() {
            write!(f, "\nNo classic mistake ends as your program did on this input.")?;
        }
        self.mistakes.iter().try_for_each(|it| write_mistake(f, it.id))?;
        if !self.guesses.is_empty() {
            write!(
                f,
                "\n\nUsual causes on a larger input; --check looks for one that shows them:"
            )?;
        }
        self.guesses.iter().try_for_each(|id| write_mistake(f, id))
    }
}

fn write_mistake(f: &mut fmt::Formatter, id: &str) -> fmt::Result {
    write!(f, "\n\n{id}")?;
    id.parse().map_or(Ok(()), |mistake: Mistake| write_advice(f, &mistake.advice()))
}

pub fn write_advice(f: &mut fmt::Formatter, Advice { cause, fix, .. }: &Advice) -> fmt::Result {
    write!(f, "\n  Cause: {}\n  Fix: {}", cause.en, fix.en)
}
