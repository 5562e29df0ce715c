//! A text cut into rows of cells. This is done once, whatever the number of rule sets.

use super::code;
use super::fault::{Fallible, Fault, Place};
use super::header::Header;
use crate::error::ErrorDetail;
use crate::maze::Shape;
use crate::text::Layout;
use crate::text::chars::{SEPARATOR, Tokens, cut, is};

/// Bounds on a sheet's memory: the biggest board, with room for the text around it.
const MAX_ROWS: usize = 2_000_000;
const MAX_CELLS: usize = Shape::MAX_SIDE * (Shape::MAX_SIDE + 256);

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a [u8],
    /// Where its cells begin in the sheet.
    pub start: usize,
    pub width: usize,
    /// One token, of which each character is a cell.
    pub is_joined: bool,
    /// A blank line lies above it.
    pub is_apart: bool,
    pub is_prose: bool,
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    pub cells: Vec<u8>,
    /// Set for arrays and map files, whose header is known and is not among the rows.
    pub layout: Option<Layout>,
    pub header: Header<'a>,
    /// How many lists of rows an array has.
    pub floors: usize,
    /// The text above and below the board, where `k = 1` may stand.
    pub margins: [&'a [u8]; 2],
}

impl<'a> Sheet<'a> {
    pub fn push(&mut self, text: &'a [u8]) -> Fallible<'a, &mut Row<'a>> {
        let start = self.cells.len();
        let mut tokens = Tokens(text);
        let first = tokens.next().unwrap_or_default();
        let is_joined = tokens.next().is_none() && code::of(first) != code::MINUS_ONE;
        if is_joined {
            self.cells.extend_from_slice(first);
        } else {
            for token in text.split(|&byte| is(byte, SEPARATOR)) {
                match *token {
                    [] => {}
                    [code] => self.cells.push(code),
                    _ => self.cells.push(code::of(token)),
                }
            }
        }
        if self.cells.len() > MAX_CELLS || self.rows.len() == MAX_ROWS {
            let cause = if self.rows.len() < MAX_ROWS {
                ErrorDetail::MazeTooLarge
            } else {
                ErrorDetail::TextTooLarge
            };
            return Err(Fault::new(cause, Place::Line(text)));
        }
        let width = self.cells.len() - start;
        Ok(self.rows.push_mut(Row {
            text,
            start,
            width,
            is_joined,
            is_apart: false,
            is_prose: false,
        }))
    }

    pub fn cells_of(&self, rows: &[Row]) -> &[u8] {
        let end = rows.last().map_or(0, |last| last.start + last.width);
        cut(cut(&self.cells, end).0, rows.first().map_or(0, |first| first.start)).1
    }

    /// How a cell was written.
    pub fn text_of(&self, cell: usize) -> Option<&'a [u8]> {
        let row = self.rows.iter().rfind(|row| row.start <= cell)?;
        let mut tokens = Tokens(row.text);
        if row.is_joined {
            return tokens.next()?.get(cell - row.start..)?.get(..1);
        }
        tokens.nth(cell - row.start)
    }
}

/// The board's width, by Boyer and Moore's majority vote. Short lines, such as a header or a list
/// of answers, have fewer votes, and prose has none.
pub fn usual_width(rows: &[Row]) -> usize {
    let (mut width, mut lead) = (0, 0);
    for row in rows {
        let votes = if row.is_prose { 0 } else { row.width.min(8) };
        if row.width == width {
            lead += votes;
        } else if votes > lead {
            (width, lead) = (row.width, votes - lead);
        } else {
            lead -= votes;
        }
    }
    width
}
