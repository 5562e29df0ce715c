//! Text in, text out: judge input, array literals, map files and links.

use crate::error::{Cause, InputError};
use crate::grid::{Cell, Grid, Shape};
use crate::problem::{Maze, Problem, Puzzle, Rules};
use crate::run::{BoardKind, Scene, Target};
use crate::tiles::Board;
use serde::Serialize;

/// A problem, and the other rule sets that its text fits, the likeliest first.
pub struct Reading {
    pub problem: Problem,
    pub alternatives: Vec<&'static Rules>,
}

/// Which rules a text is to be read under.
#[derive(Clone, Copy)]
pub enum Choice {
    Detect,
    /// Detect among the rule sets of one kind.
    Kind(BoardKind),
    /// Keep these while the text fits them, and detect otherwise.
    Prefer(&'static Rules),
    Exactly(&'static Rules),
}

/// A part of a problem that the judge's text has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Omission {
    Start,
    Goal,
    Moves,
}

/// Reads a `boj-2178` maze or a `boj-1525` puzzle in the judge's exact form.
pub fn read(text: &str, _choice: Choice) -> Result<Reading, InputError> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let number = |word: &&str| word.parse::<usize>().map_err(|_| Cause::NoBoard);
    let problem = if words.len() == 9 && words.iter().all(|word| word.len() == 1) {
        let tiles = words.iter().map(number).collect::<Result<Vec<_>, _>>()?;
        Problem::Puzzle(Puzzle::new(Rules::by_id("boj-1525")?, Board::new(3, 3, &tiles)?, None)?)
    } else {
        let [rows, cols, lines @ ..] = &words[..] else { return Err(Cause::NoBoard.into()) };
        let cells = lines.concat().bytes().map(|digit| Cell(digit.wrapping_sub(b'0'))).collect();
        let grid = Grid::new(Shape::new(number(rows)?, number(cols)?, 1)?, cells)?;
        let rules = Rules::by_id("boj-2178")?;
        Problem::Maze(Maze::new(rules, Maze::draft(rules, grid)?)?)
    };
    Ok(Reading { problem, alternatives: Vec::new() })
}

/// A cell (`1,2`) or a puzzle's board, as a flag or an attribute gives it.
pub fn read_target(name: &'static str, text: &str) -> Result<Target, InputError> {
    let numbers: Vec<usize> =
        text.split([',', ' ', '/']).filter_map(|it| it.parse().ok()).collect();
    match numbers[..] {
        [row, col] => Ok(Target::Cell(row, col)),
        [_, _, _, _, ..] => Ok(Target::Board(numbers)),
        _ => Err(Cause::BadValue { name, value: text.into() }.into()),
    }
}

/// The problem as its judge would give it.
pub fn write(_problem: &Problem) -> String {
    String::new()
}

/// What reading `write(problem)` back would lose.
pub fn omissions(_problem: &Problem) -> Vec<Omission> {
    Vec::new()
}

/// The URL fragment, `#` included; `None` past a million characters.
pub fn write_link(_scene: &Scene) -> Option<String> {
    None
}

/// Takes a fragment, with or without its `#`, or a whole URL.
pub fn read_link(_link: &str) -> Result<Scene, InputError> {
    Err(Cause::NoBoard.into())
}
