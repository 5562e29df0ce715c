//! Why a reading failed, and where.

use crate::error::{ErrorDetail, InputError};
use crate::text::chars::{before, excerpt};

/// Boxed, since it is passed up through many calls.
pub type Fallible<'a, T> = Result<T, Box<Fault<'a>>>;

/// A slice of the folded text.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Nowhere,
    Line(&'a [u8]),
    At(&'a [u8]),
}

pub struct Fault<'a> {
    cause: ErrorDetail,
    place: Place<'a>,
    /// How many things are wrong in the reading. That with the fewest is reported.
    pub flaws: usize,
}

impl<'a> Fault<'a> {
    pub fn new(cause: ErrorDetail, place: Place<'a>) -> Box<Self> {
        Box::new(Self { cause, place, flaws: 0 })
    }

    /// Any other fault says more.
    pub fn no_board() -> Box<Self> {
        let mut fault = Self::new(ErrorDetail::NoBoard, Place::Nowhere);
        fault.flaws = usize::MAX;
        fault
    }

    pub fn many_boards(second: &'a [u8]) -> Box<Self> {
        Self::new(ErrorDetail::ManyBoards, Place::Line(second))
    }

    pub fn locate(mut self, text: &str, folded: &[u8]) -> InputError {
        let (Place::Line(part) | Place::At(part)) = self.place else { return self.cause.into() };
        let above = before(folded, part);
        if let ErrorDetail::BadSymbol { symbol, .. } | ErrorDetail::RepeatedMarker { symbol } =
            &mut self.cause
        {
            *symbol = excerpt(text, above.len(), part.len());
        }
        let (mut line, mut column, mut previous) = (1, 1, 0);
        for &byte in above {
            match (previous, byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            previous = byte;
        }
        InputError::from(self.cause).at(line, matches!(self.place, Place::At(_)).then_some(column))
    }
}
