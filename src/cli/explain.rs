//! `--explain`: why a learner's output differs from the right one.

use crate::mistakes::{Advice, Mistake};
use crate::{Diagnosis, Error, Options, Solution, diagnose, is_right};
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
pub struct Explanation<'a> {
    rules: &'a str,
    right: bool,
    expected: &'a str,
    mistakes: Vec<Diagnosis>,
}

impl<'a> Explanation<'a> {
    pub fn new(
        text: &str,
        output: &str,
        options: &Options,
        solution: &'a Solution,
    ) -> Result<Self, Error> {
        let right = is_right(text, output, options)?;
        let mistakes = if right { Vec::new() } else { diagnose(text, output, options)? };
        Ok(Self { rules: solution.rules, right, expected: &solution.output, mistakes })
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
        if self.mistakes.is_empty() {
            return write!(f, "\nNo classic mistake ends as your program did on this input.");
        }
        for Diagnosis { id, .. } in &self.mistakes {
            write!(f, "\n\n{id}")?;
            if let Ok(advice) = id.parse().map(Mistake::advice) {
                write_advice(f, &advice)?;
            }
        }
        Ok(())
    }
}

pub fn write_advice(f: &mut fmt::Formatter, Advice { cause, fix, .. }: &Advice) -> fmt::Result {
    write!(f, "\n  Cause: {}\n  Fix: {}", cause.en, fix.en)
}
