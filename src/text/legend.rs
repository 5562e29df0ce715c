//! Numbers a table's symbols, in the order in which they first occur.

use super::Place;
use super::cut::{BLANK_CELL, Cut};
use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

/// As many as a cell's byte can tell apart.
pub const MAX_SYMBOLS: usize = 256;

pub struct Symbol<'a> {
    pub text: &'a str,
    pub count: usize,
    /// The first cell that has it, and that cell's place.
    pub first: usize,
    pub place: Place<'a>,
}

pub struct Legend<'s, 'a> {
    symbols: &'s mut Vec<Symbol<'a>>,
    of_byte: [Option<u8>; 256],
    of_text: HashMap<&'a str, u8, FxBuildHasher>,
    /// A symbol was met that there was no number left for.
    pub is_full: bool,
}

impl<'s, 'a> Legend<'s, 'a> {
    pub fn new(symbols: &'s mut Vec<Symbol<'a>>) -> Self {
        Self { symbols, of_byte: [None; 256], of_text: HashMap::default(), is_full: false }
    }

    /// The number of the symbol `text`, which is cell number `cell` and stands in `row`.
    pub fn index(&mut self, text: &'a str, row: &'a str, cell: usize) -> u8 {
        let known = match text.as_bytes() {
            &[byte] => self.of_byte[usize::from(byte)],
            _ => self.of_text.get(text).copied(),
        };
        known.unwrap_or_else(|| self.add(text, row, cell))
    }

    fn add(&mut self, text: &'a str, row: &'a str, first: usize) -> u8 {
        let Ok(index) = u8::try_from(self.symbols.len()) else {
            self.is_full = true;
            return 0;
        };
        let place = if text == BLANK_CELL { Place::Line(row) } else { Place::At(text) };
        self.symbols.push(Symbol { text, count: 0, first, place });
        match text.as_bytes() {
            &[byte] => self.of_byte[usize::from(byte)] = Some(index),
            _ => drop(self.of_text.insert(text, index)),
        }
        index
    }

    /// Adds a row in one pass, if it is written as a judge would in symbols that are known: nearly
    /// every row of a large board. Otherwise it leaves `cells` as they were.
    pub fn add_known(&self, row: &str, cut: Cut, cells: &mut Vec<u8>) -> bool {
        let start = cells.len();
        cells.resize(start + row.len(), 0);
        let count = match cut {
            Cut::Joined => self.read_joined(row.as_bytes(), &mut cells[start..]),
            Cut::Tokens => self.read_spaced(row.as_bytes(), &mut cells[start..]),
            _ => None,
        };
        cells.truncate(start + count.unwrap_or(0));
        count.is_some()
    }

    fn read_joined(&self, row: &[u8], cells: &mut [u8]) -> Option<usize> {
        for (cell, &byte) in cells.iter_mut().zip(row) {
            *cell = self.of_byte[usize::from(byte)]?;
        }
        Some(row.len())
    }

    fn read_spaced(&self, mut row: &[u8], cells: &mut [u8]) -> Option<usize> {
        let (minus_one, mut count) = (self.of_text.get("-1").copied(), 0);
        while !row.is_empty() {
            (cells[count], row) = match *row {
                [byte, b' ', ref rest @ ..] => (self.of_byte[usize::from(byte)]?, rest),
                [b'-', b'1', b' ', ref rest @ ..] => (minus_one?, rest),
                [b'-', b'1'] => (minus_one?, &[][..]),
                [byte] => (self.of_byte[usize::from(byte)]?, &[][..]),
                _ => return None,
            };
            count += 1;
        }
        Some(count)
    }
}
