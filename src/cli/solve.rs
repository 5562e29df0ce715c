//! Reads a file or standard input, solves it and prints the result.

use super::arguments::Arguments;
use super::explain::Explanation;
use super::failure::Failure;
use super::progress::ProgressLine;
use super::streams::{note, print, print_json, read};
use crate::{Progress, Solution, solve_with_progress};

pub fn solve(arguments: &Arguments) -> Result<(), Failure> {
    let text = read(arguments.file.as_deref().filter(|&path| path != "-"))?;
    let options = arguments.options();

    let mut line = ProgressLine::new();
    let solution =
        solve_with_progress(&text, &options, |Progress { expanded, lower_bound, .. }| {
            line.show(format_args!(
                "{expanded} states so far; the answer is at least {lower_bound}"
            ));
        })?;
    drop(line);
    if options.rules.is_none() && options.symbols.is_none() {
        note_detection(&solution);
    }

    let explain = |output| Explanation::new(&text, output, &options, &solution);
    match (arguments.explain.as_deref().map(explain).transpose()?, arguments.json) {
        (Some(explanation), true) => print_json(&explanation)?,
        (Some(explanation), false) => print(&explanation)?,
        (None, true) => print_json(&solution)?,
        (None, false) => print(&solution.output)?,
    }
    Ok(())
}

/// Said even where nothing else fits: a slip in one judge's input can make it another's.
fn note_detection(Solution { rules, alternatives, .. }: &Solution) {
    let others = match alternatives.join(", ") {
        none if none.is_empty() => none,
        others => format!("; it also fits {others}"),
    };
    note(&format!("note: read as {rules}{others} (choose with --rules)\n"));
}
