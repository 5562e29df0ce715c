//! An input as a text that reads back as the same input.

use super::{Choice, read};
use crate::boards::Problem;
use crate::solve::Input;

/// The judge's text, and a line such as `start = (1, 2)` for each thing that it has no place for.
pub fn whole_text(input: &Input) -> String {
    let (text, rules) = (input.text(), input.rules());
    // A named value holds for every case, so one case's own cannot be named.
    let mut lines = input.first().omitted_lines();
    if input.cases().iter().any(|case| case.omitted_lines() != lines) {
        return text;
    }
    if let Problem::Maze(maze) = input.first()
        && let Some(line) = maze.wall_line()
    {
        let same_walls = |other: &Problem| matches!(other, Problem::Maze(it) if it.walk().grid == maze.walk().grid);
        let is_clear =
            read(&text, Choice::Exactly(rules)).is_ok_and(|it| same_walls(it.input.first()));
        lines.extend((!is_clear).then_some(line));
    }
    // Named ends alone would make it a maze of no judge's.
    if !lines.is_empty() && !rules.is_described() {
        lines.push(format!("rules = {}", rules.id()));
    }
    [vec![text], lines].concat().join("\n")
}
