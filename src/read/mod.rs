//! From text to a problem.
//!
//! `array` or `lines` cuts the text into a `sheet` of cells, once. `extent` finds where the board
//! ends and `table` where its header may. `fit` measures each table against each rule set's data,
//! and `choose` takes the likeliest fit, or reports the flaw of the nearest.

mod array;
mod choose;
mod code;
mod extent;
mod fault;
mod fit;
mod header;
mod labels;
mod lines;
mod literal;
mod maze;
mod prose;
mod puzzle;
mod sheet;
mod table;

use crate::error::{ErrorDetail, InputError};
use crate::input::Input;
use crate::registry::{BoardKind, Rules};
use crate::text::chars::fold_all;
use fault::{Fallible, Fault};
use prose::Alphabets;

/// The longest text that is read: 64 MiB.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// A problem, and the other rule sets that its text fits, the likeliest first.
pub struct Reading {
    pub input: Input,
    pub alternatives: Vec<Rules>,
}

/// Which rules a text is to be read under.
#[derive(Clone, Copy)]
pub enum Choice {
    Detect,
    /// Detect among the rule sets of one kind.
    Kind(BoardKind),
    /// Keep these while the text fits them, and detect otherwise.
    Prefer(Rules),
    Exactly(Rules),
}

pub fn read(text: &str, choice: Choice) -> Result<Reading, InputError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ErrorDetail::TextTooLarge.into());
    }
    let folded = fold_all(text);
    attempt(&folded, choice).map_err(|fault| fault.locate(text, &folded))
}

fn attempt(text: &[u8], choice: Choice) -> Fallible<'_, Reading> {
    let alphabets = Alphabets::new();
    if let Some(sheet) = array::scan(text, &alphabets)? {
        return extent::read(&sheet, choice);
    }
    let mut nearest = Fault::no_board();
    // `#` and `*` are cells too, so they count as comment marks only where nothing else fits.
    for is_commented in [false, true] {
        match lines::scan(text, &alphabets, is_commented)
            .and_then(|sheet| extent::read(&sheet, choice))
        {
            Err(fault) if fault.flaws < nearest.flaws => nearest = fault,
            Err(_) => {}
            reading => return reading,
        }
    }
    Err(nearest)
}
