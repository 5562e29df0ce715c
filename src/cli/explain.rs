//! `--explain`: why a learner's output differs from the right one.

use bfs_playground::{Diagnosis, Error, Options, Solution, diagnose, is_right};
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
            if let Some((cause, fix)) = advice(id) {
                write!(f, "\n  Cause: {cause}\n  Fix: {fix}")?;
            }
        }
        Ok(())
    }
}

fn advice(mistake: &str) -> Option<(&'static str, &'static str)> {
    Some(match mistake {
        "counts-moves" => (
            "The program counts the moves between cells, and the judge counts one more.",
            "Give the start a distance of 1.",
        ),
        "counts-cells" => (
            "The program counts the start too, and the judge counts only the moves.",
            "Give the start a distance of 0, or subtract 1 at the end.",
        ),
        "uses-stack" => (
            "The program takes from the end that it adds to, so it searches depth first.",
            "Take from the front of the queue: popleft(), not pop().",
        ),
        "marks-on-dequeue" => (
            "A cell is marked only when it leaves the queue, so it is queued again and again.",
            "Mark a cell at the moment that you queue it.",
        ),
        "swaps-rows-cols" => (
            "The program reads the header's rows as columns, and its columns as rows.",
            "Check which of the two the header gives first.",
        ),
        "single-source" => (
            "The search starts from the first source alone.",
            "Queue every source, at distance 0, before the loop begins.",
        ),
        "flat-visited" => (
            "One mark a cell shuts out a later visit that has more budget left, or other keys.",
            "Index the marks by the cell and by what the walker carries.",
        ),
        "hazard-tie" => (
            "The walker enters a cell on the same turn as the hazard.",
            "Spread the hazard first, or enter only where the walker arrives strictly earlier.",
        ),
        "blank-wraps" => (
            "Moving the blank by 1 in a flat array takes it across the end of a row.",
            "Work out its row and column, and check both against the board's edges.",
        ),
        _ => return None,
    })
}
