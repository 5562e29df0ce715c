//! The numbers above a board.

use super::chars::{number, tokens};
use super::{Field, Place};

/// The most numbers that any header has.
const MAX_NUMBERS: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Header<'a> {
    numbers: [usize; MAX_NUMBERS],
    len: usize,
    /// Bit `n` is set where a line ends after `n` numbers.
    line_ends: u8,
    first_line: &'a str,
}

impl<'a> Header<'a> {
    /// The header that `line` would be, if it is one of numbers.
    pub fn of(line: &'a str) -> Option<Self> {
        Self::default().with(line)
    }

    /// With one more line, if that is one of numbers.
    pub fn with(mut self, line: &'a str) -> Option<Self> {
        if self.is_empty() {
            self.first_line = line;
        }
        for token in tokens(line) {
            *self.numbers.get_mut(self.len)? = number(token)?;
            self.len += 1;
        }
        self.line_ends |= 1 << self.len;
        Some(self)
    }

    /// For a text that has lost its line breaks.
    pub fn without_lines(self) -> Self {
        Self { line_ends: 0, ..self }
    }

    pub fn numbers(&self) -> &[usize] {
        &self.numbers[..self.len]
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn place(&self) -> Place<'a> {
        if self.is_empty() { Place::Nowhere } else { Place::Line(self.first_line) }
    }

    /// Whether it has as many numbers as `fields`, line by line.
    pub fn has_form(&self, fields: &[&[Field]]) -> bool {
        let (mut len, mut line_ends) = (0, 0);
        for line in fields {
            len += line.len();
            line_ends |= 1 << len;
        }
        len == self.len && (self.line_ends == 0 || self.line_ends == line_ends)
    }

    /// The number for `field`, where the header is read as `fields`.
    pub fn get(&self, fields: &[&[Field]], field: Field) -> Option<usize> {
        let gives = |known: &Field| {
            *known == field || *known == Field::Side && matches!(field, Field::Rows | Field::Cols)
        };
        self.numbers().get(fields.iter().copied().flatten().position(gives)?).copied()
    }

    /// The greater of the first two numbers.
    pub fn longer_side(&self) -> usize {
        self.numbers[0].max(self.numbers[1])
    }
}
