//! A text cut into rows of cells. This is done once, whatever the number of rule sets.

mod array;
mod lines;
mod literal;
mod prose;

pub use array::{cut_any_array, cut_array};
pub use lines::{Comments, cut_lines, oversized_header};

use super::chars::{SEPARATOR, characters, is, tokens};
use super::{
    Argument, Fallible, Fault, Header, Layout, MAX_CELLS, MAX_LINES, Place, Vocabulary, code,
    labels,
};
use crate::error::ErrorDetail;

/// The biggest board, with room for the text around it.
const MAX_SHEET_CELLS: usize = MAX_CELLS + MAX_CELLS / 16;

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

#[derive(Default)]
pub struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    pub cells: Vec<u8>,
    /// Set for arrays and map files, whose header is known and is not among the rows.
    pub layout: Option<Layout>,
    pub header: Header<'a>,
    /// How many lists of rows an array has.
    pub floors: usize,
    /// Whether it is one array in square brackets, as JSON has it.
    pub is_json: bool,
    /// The text above and below the board.
    pub margins: [&'a str; 2],
    /// What follows `k` or `entrance`, where a margin names one.
    pub argument: Option<(Argument, &'a str)>,
}

impl<'a> Sheet<'a> {
    /// One without rows, for the same text cut another way.
    pub fn emptied(&self) -> Self {
        Self { margins: self.margins, argument: self.argument, ..Self::default() }
    }

    pub fn push(&mut self, text: &'a str) -> Fallible<'a, &mut Row<'a>> {
        let start = self.cells.len();
        let mut words = tokens(text);
        let first = words.next().unwrap_or_default();
        let is_joined = words.next().is_none() && first != "-1";
        if !is_joined {
            self.push_spaced(text);
        } else if first.bytes().all(|byte| byte.is_ascii_graphic()) {
            self.cells.extend_from_slice(first.as_bytes());
        } else {
            self.cells.extend(first.chars().map(code::of_character));
        }
        if self.rows.len() == MAX_LINES {
            return Err(Fault::new(ErrorDetail::TextTooLarge, Place::Line(text)));
        }
        // Only under a header can more cells than one board has be several cases.
        if self.cells.len() > MAX_SHEET_CELLS && self.rows.first().is_none_or(|it| it.width > 6) {
            return Err(Fault::new(ErrorDetail::MazeTooLarge, Place::Line(text)));
        }
        let width = self.cells.len() - start;
        let row = Row { text, start, width, is_joined, is_apart: false, is_prose: false };
        Ok(self.rows.push_mut(row))
    }

    /// Adds a joined row of another sheet as one cell.
    pub fn push_cell(&mut self, row: &Row<'a>) {
        self.rows.push(Row { start: self.cells.len(), width: 1, is_joined: false, ..*row });
        self.push_spaced(row.text);
    }

    /// Most cells are one character, and are taken without making a slice of each.
    fn push_spaced(&mut self, text: &str) {
        let mut at = 0;
        for token in text.as_bytes().split(|&byte| is(byte, SEPARATOR)) {
            match *token {
                [] => {}
                [only] => self.cells.push(code::of_character(only.into())),
                _ => self.cells.push(code::of(&text[at..at + token.len()])),
            }
            at += token.len() + 1;
        }
    }

    fn set_margins(&mut self, margins: [&'a str; 2], vocabulary: &Vocabulary) {
        self.margins = margins;
        self.argument = vocabulary.arguments().iter().find_map(|&argument| {
            let value = margins.iter().find_map(|it| labels::assigned(it, argument.name()))?;
            Some((argument, value))
        });
    }

    pub fn has_same_rows(&self, other: &Self) -> bool {
        let outline = |row: &Row| (row.text.as_ptr(), row.text.len(), row.is_prose);
        self.rows.iter().map(outline).eq(other.rows.iter().map(outline))
    }

    pub fn cells_of(&self, rows: &[Row]) -> &[u8] {
        match (rows.first(), rows.last()) {
            (Some(first), Some(last)) => &self.cells[first.start..last.start + last.width],
            _ => &[],
        }
    }

    pub fn cells_in(&self, row: &Row) -> &[u8] {
        &self.cells[row.start..][..row.width]
    }

    /// How a cell was written.
    pub fn text_of(&self, cell: usize) -> Option<&'a str> {
        let row = self.rows.iter().rfind(|row| row.start <= cell)?;
        if row.is_joined {
            return characters(tokens(row.text).next()?).nth(cell - row.start);
        }
        tokens(row.text).nth(cell - row.start)
    }
}

/// The board's width. Prose has no say in it.
pub fn usual_width(rows: &[Row]) -> usize {
    majority_width(rows.iter().filter(|row| !row.is_prose).map(|row| row.width))
}

/// Boyer and Moore's majority vote. Short lines, such as a header or a list of answers, have fewer
/// votes.
pub fn majority_width(widths: impl Iterator<Item = usize>) -> usize {
    let (mut leader, mut lead) = (0, 0);
    for width in widths {
        let votes = width.min(8);
        if width == leader {
            lead += votes;
        } else if votes > lead {
            (leader, lead) = (width, votes - lead);
        } else {
            lead -= votes;
        }
    }
    leader
}
