//! A text cut into rows of cells. This is done once, whatever the number of rule sets.

use super::{Fault, code};
use crate::error::Cause;
use crate::format::tokens::{Tokens, numbers, symbols};
use crate::grid::Shape;
use crate::problem::{Field, Layout};

/// Bounds on a sheet's memory: the biggest board, with room for the text around it.
const MAX_ROWS: usize = 2_000_000;
const MAX_CELLS: usize = Shape::MAX_SIDE * (Shape::MAX_SIDE + 256);
/// The most numbers that any header has.
pub const MAX_HEADER: usize = 6;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a str,
    /// Where its cells begin in the sheet.
    pub start: usize,
    pub width: usize,
    /// One token, of which each character is a cell.
    pub is_joined: bool,
    /// A blank line lies above it.
    pub is_apart: bool,
    pub is_prose: bool,
}

#[derive(Clone, Default)]
pub struct Header<'a> {
    pub numbers: Vec<usize>,
    /// How many numbers each line has; empty where the text has lost its line breaks.
    pub lines: Vec<usize>,
    pub text: &'a str,
}

impl<'a> Header<'a> {
    /// Adds a line, if it is one of numbers.
    pub fn extend(&mut self, line: &'a str) -> Option<()> {
        let numbers = numbers(line, MAX_HEADER - self.numbers.len())?;
        if self.numbers.is_empty() {
            self.text = line;
        }
        self.lines.push(numbers.len());
        self.numbers.extend(numbers);
        Some(())
    }

    pub fn has_form(&self, form: &[&[Field]]) -> bool {
        let lengths = form.iter().map(|line| line.len());
        match self.lines[..] {
            [] => lengths.sum::<usize>() == self.numbers.len(),
            _ => lengths.eq(self.lines.iter().copied()),
        }
    }
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    pub cells: Vec<u8>,
    /// Set for arrays and map files, whose rows are never a header.
    pub frame: Option<Frame<'a>>,
    /// The text above and below the board, where `k = 1` may stand.
    pub margins: [&'a str; 2],
}

pub struct Frame<'a> {
    pub layout: Layout,
    pub header: Header<'a>,
    pub floors: usize,
}

impl<'a> Sheet<'a> {
    pub fn push(&mut self, text: &'a str, is_apart: bool) -> Result<(), Fault<'a>> {
        let start = self.cells.len();
        let room = MAX_CELLS + 1 - start;
        let mut tokens = Tokens(text);
        let first = tokens.next().unwrap_or_default();
        let is_joined = tokens.next().is_none() && !code::is_minus_one(code::of(first));
        if is_joined {
            self.cells.extend(symbols(first).take(room).map(|(_, symbol)| symbol.max(code::WORD)));
        } else {
            self.cells.extend(Tokens(text).take(room).map(code::of));
        }
        if self.cells.len() > MAX_CELLS {
            return Err(Fault::on_line(Cause::MazeTooLarge, text));
        }
        if self.rows.len() == MAX_ROWS {
            return Err(Fault::on_line(Cause::TextTooLarge, text));
        }
        let width = self.cells.len() - start;
        self.rows.push(Row { text, start, width, is_joined, is_apart, is_prose: false });
        Ok(())
    }

    pub fn cells_of(&self, rows: &[Row]) -> &[u8] {
        match (rows.first(), rows.last()) {
            (Some(first), Some(last)) => &self.cells[first.start..last.start + last.width],
            _ => &[],
        }
    }

    /// How a cell was written.
    pub fn text_of(&self, cell: usize) -> &'a str {
        let row = self.rows[self.rows.partition_point(|row| row.start <= cell) - 1];
        let mut tokens = Tokens(row.text);
        if !row.is_joined {
            return tokens.nth(cell - row.start).unwrap_or(row.text);
        }
        let token = tokens.next().unwrap_or(row.text);
        let start = symbols(token).nth(cell - row.start).map_or(0, |(at, _)| at);
        &token[start..token.ceil_char_boundary(start + 1)]
    }
}

/// The width of the row that holds the middle cell. Short lines, however many, do not sway it.
pub fn middle_width(rows: &[Row]) -> usize {
    let mut to_middle = rows.iter().map(|row| row.width).sum::<usize>() / 2;
    for row in rows {
        let Some(rest) = to_middle.checked_sub(row.width) else { return row.width };
        to_middle = rest;
    }
    0
}
