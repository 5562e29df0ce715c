//! The numbers above a board.

use crate::registry::Rules;
use crate::text::Field;
use crate::text::chars::{Tokens, number};

/// The most numbers that any header has.
pub const MAX_HEADER: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Header<'a> {
    pub numbers: [usize; MAX_HEADER],
    pub len: usize,
    /// Bit `n` is set where a line ends after `n` numbers.
    ends: u8,
    /// Its first line.
    pub text: &'a [u8],
}

impl<'a> Header<'a> {
    /// With one more line, if that is one of numbers.
    pub fn with(mut self, line: &'a [u8]) -> Option<Self> {
        if self.len == 0 {
            self.text = line;
        }
        for token in Tokens(line) {
            *self.numbers.get_mut(self.len)? = number(token)?;
            self.len += 1;
        }
        self.ends |= 1 << self.len;
        Some(self)
    }

    /// For a text that has lost its line breaks.
    pub fn without_lines(self) -> Self {
        Self { ends: 0, ..self }
    }

    pub fn has_form(&self, form: &[&[Field]]) -> bool {
        let (mut len, mut ends) = (0, 0);
        for line in form {
            len += line.len();
            ends |= 1 << len;
        }
        len == self.len && (self.ends == 0 || self.ends == ends)
    }

    /// Whether some rule set has a header of this form.
    pub fn is_known(&self) -> bool {
        Rules::all()
            .filter(|it| !it.form().is_last_resort)
            .any(|rules| self.has_form(rules.form().header))
    }

    /// The greater of the first two numbers.
    pub fn longer_side(&self) -> usize {
        self.numbers[0].max(self.numbers[1])
    }
}
