//! From text to a problem.
//!
//! `array` or `lines` cuts the text into a `sheet` of cells, once. `extent` finds where the board
//! ends and `table` where its header may. `fit` measures each table against each rule set's data,
//! and `choose` takes the likeliest fit, or reports the flaw of the nearest.

mod array;
mod choose;
mod code;
mod extent;
mod fit;
mod labels;
mod lines;
mod maze;
mod puzzle;
mod sheet;
mod table;

use super::tokens::{offset, symbols};
use crate::error::{Cause, InputError};
use crate::problem::{Problem, Rules};
use crate::run::BoardKind;
use choose::Failure;
use lines::Alphabets;

/// The longest text that is read: 64 MiB.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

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

pub fn read(text: &str, choice: Choice) -> Result<Reading, InputError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TextTooLarge.into());
    }
    attempt(text, choice).map_err(|failure| failure.fault.locate(text))
}

fn attempt(text: &str, choice: Choice) -> Result<Reading, Failure<'_>> {
    let alphabets = Alphabets::new();
    if let Some(sheet) = array::scan(text, &alphabets)? {
        return extent::read(&sheet, choice);
    }
    let by_lines =
        |is_commented| extent::read(&lines::scan(text, &alphabets, is_commented)?, choice);
    // `#` and `*` are cells too, so they count as comment marks only where nothing else fits.
    by_lines(false).or_else(|plain| {
        by_lines(true)
            .map_err(|commented| if commented.flaws < plain.flaws { commented } else { plain })
    })
}

/// A cause, and the slice of the text that begins where it lies.
#[derive(Clone)]
struct Fault<'a> {
    cause: Cause,
    text: Option<&'a str>,
    has_column: bool,
}

impl<'a> Fault<'a> {
    fn at(cause: Cause, text: &'a str) -> Self {
        Self { cause, text: Some(text), has_column: true }
    }

    fn on_line(cause: Cause, text: &'a str) -> Self {
        Self { has_column: false, ..Self::at(cause, text) }
    }

    fn locate(self, whole: &str) -> InputError {
        let error = InputError::from(self.cause);
        let Some(text) = self.text else { return error };
        let (mut line, mut column, mut previous) = (1, 1, 0);
        for (_, symbol) in symbols(&whole[..offset(whole, text)]) {
            match (previous, symbol) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            previous = symbol;
        }
        error.at(line, self.has_column.then_some(column))
    }
}

impl From<Cause> for Fault<'_> {
    fn from(cause: Cause) -> Self {
        Self { cause, text: None, has_column: false }
    }
}
