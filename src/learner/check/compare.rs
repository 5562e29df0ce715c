//! Whether a judge would accept an output.

use crate::solve::{Input, Solution};

/// Judges compare word by word, and mind the lines only of a table. A function's result is JSON.
pub fn is_accepted(input: &Input, right: &Solution, output: &str) -> bool {
    let expected = &right.output;
    if input.rules().judge().is_some_and(|judge| judge.function.is_some()) {
        return words(output).concat() == *expected;
    }
    let printed: Vec<String> = words(output).into_iter().map(String::from).collect();
    input.first().accepts_path(&printed, right.answer).unwrap_or_else(|| {
        let is_table = lines(expected).iter().all(|line| line.len() > 1) && expected.contains('\n');
        if is_table { lines(output) == lines(expected) } else { printed == words(expected) }
    })
}

fn words(text: &str) -> Vec<&str> {
    text.split_ascii_whitespace().collect()
}

/// The words of each line that has any.
pub fn lines(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(words).filter(|line| !line.is_empty()).collect()
}
