//! A start or a goal, as a flag, an attribute or an option gives it.

use super::tokens::{excerpt, numbers, symbols};
use super::{Choice, read};
use crate::error::{Cause, InputError};
use crate::problem::Problem;
use crate::run::{BoardKind, Target};

/// The longest text that is looked at: a 10 × 10 board, laid out generously.
const MAX_BYTES: usize = 4096;

impl std::str::FromStr for Target {
    type Err = InputError;

    /// Reads a cell such as `1,2`, or a board such as `1 2 3/4 5 6/7 8 0` or `123456780`.
    fn from_str(text: &str) -> Result<Self, InputError> {
        read_target("goal", text)
    }
}

/// A cell, or a puzzle's board: as rows, as a flat list or as joined digits.
pub fn read_target(name: &'static str, text: &str) -> Result<Target, InputError> {
    let target = if text.len() <= MAX_BYTES { parse(text) } else { None };
    target.ok_or_else(|| Cause::BadValue { name, value: excerpt(text) }.into())
}

fn parse(text: &str) -> Option<Target> {
    let (mut bare, mut brackets, mut is_broken) = (String::new(), 0, false);
    for (_, symbol) in symbols(text.trim_ascii()) {
        let is_bracket = b"[](){}".contains(&symbol);
        brackets += usize::from(is_bracket);
        is_broken |= b"/;|\n".contains(&symbol) || symbol == b'"' && brackets > 0;
        bare.push(if is_bracket { ' ' } else { symbol.into() });
    }
    if !is_broken
        && matches!(brackets, 0 | 2)
        && let Some(numbers) = numbers(&bare, 100)
    {
        return match numbers[..] {
            [row, col] => Some(Target::Cell(row, col)),
            [_] => flat(
                bare.bytes()
                    .filter_map(|it| char::from(it).to_digit(10))
                    .map(|it| it as usize)
                    .collect(),
            ),
            _ => flat(numbers),
        };
    }
    let Problem::Puzzle(puzzle) = read(text, Choice::Kind(BoardKind::Puzzle)).ok()?.problem else {
        return None;
    };
    let mut rows = Vec::new();
    for row in puzzle.board().tiles().chunks(puzzle.board().cols()) {
        rows.push(row.iter().map(|&tile| tile.into()).collect());
    }
    Some(Target::Rows(rows))
}

fn flat(tiles: Vec<usize>) -> Option<Target> {
    (tiles.len() >= 4).then_some(Target::Board(tiles))
}
