//! Telling the rows of a board from the titles and notes around it.

use super::code::{self, Census};
use super::header::Header;
use super::sheet::{Row, Sheet, usual_width};
use crate::text::chars::{DIGIT, SEPARATOR, is};
use std::slice;

/// For each character, the rule sets in whose rows or header it can stand, as bits.
pub struct Alphabets([u64; 256]);

impl Alphabets {
    pub fn new() -> Self {
        let mut users = [0; 256];
        for byte in 0..128 {
            let is_shared = is(byte, SEPARATOR | DIGIT);
            users[usize::from(byte)] =
                if is_shared { u64::MAX } else { code::tile(byte).is_some().into() };
        }
        // Puzzles share the lowest bit.
        let mut bit = 1_u64;
        for maze in crate::maze::MazeRules::all().filter(|it| !it.form.is_last_resort) {
            bit = bit.rotate_left(1);
            for (text, _) in maze.alphabet() {
                text.bytes().for_each(|byte| users[usize::from(byte)] |= bit);
            }
        }
        Self(users)
    }

    pub fn can_spell(&self, line: &[u8]) -> bool {
        line.iter().fold(u64::MAX, |users, &byte| users & self.0[usize::from(byte)]) != 0
    }
}

/// A row with a typing error in it must be reported, not dropped as if it were a title.
pub fn claim_damaged_rows(sheet: &mut Sheet) {
    let width = usual_width(&sheet.rows);
    let (mut symbols, mut first, mut count) = (Census::new(), None, 0);
    for row in sheet.rows.iter().filter(|row| !row.is_prose) {
        (first, count) = (first.or(Some(*row)), count + 1);
        // A few rows show what the board is made of.
        if row.width == width && count < 64 {
            symbols.add(sheet.cells_of(slice::from_ref(row)));
        }
    }
    let is_bare_header = count == 1
        && first.and_then(|it| Header::default().with(it.text)).is_some_and(|it| it.len == 2);
    for index in 0..sheet.rows.len() {
        let row = &sheet.rows[index];
        let cells = sheet.cells_of(slice::from_ref(row));
        let is_row = match first {
            _ if !row.is_prose => true,
            None => cells.first() != Some(&code::WORD) && is_like_row(cells, cells.len(), &symbols),
            // Nothing above a header is a row, and all that is below a header without rows is one.
            Some(first) if row.start < first.start && first.width != width => false,
            Some(first) if row.start > first.start && is_bare_header => true,
            _ => is_like_row(cells, width, &symbols) || holds_row(row, width, &symbols),
        };
        sheet.rows[index].is_prose = !is_row;
    }
}

/// About as wide as the board, and mostly made of its symbols.
fn is_like_row(cells: &[u8], width: usize, symbols: &Census) -> bool {
    let (mut known, mut has_word) = (0, false);
    for &code in cells {
        known += usize::from(symbols.count(code) > 0 || code::tile(code).is_some());
        has_word |= code == code::WORD;
    }
    cells.len().abs_diff(width) <= 1 && 2 * known >= cells.len() + usize::from(has_word)
}

/// Whether a whole row stands among other things.
fn holds_row(row: &Row, width: usize, symbols: &Census) -> bool {
    let mut run = 0;
    for &byte in row.text {
        if symbols.count(byte) > 0 {
            run += 1;
        } else if !is(byte, SEPARATOR) {
            if run == width.max(3) {
                break;
            }
            run = 0;
        }
    }
    run == width.max(3)
}
