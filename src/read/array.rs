//! Finding the array that is the board, among the other brackets of code and prose.

use super::fault::{Fallible, Fault, Place};
use super::literal::Literal;
use super::prose::Alphabets;
use super::sheet::Sheet;
use super::{labels, lines};
use crate::error::ErrorDetail;
use crate::text::chars::{
    ASSIGNMENT, BREAK, CLOSING, OPENING, SEPARATOR, before, cut, is, skip, until,
};

/// How far back the start of an array's line is looked for.
const LINE_REACH: usize = 100;

/// The board, if `text` gives it as an array.
pub fn scan<'a>(text: &'a [u8], alphabets: &Alphabets) -> Fallible<'a, Option<Sheet<'a>>> {
    let weight = |it: &Literal| it.sheet.cells.len() + if it.is_table { text.len() } else { 0 };
    // Two cells may be an entrance.
    let is_board = |it: &Literal| it.sheet.rows.len() > 1 && it.sheet.cells.len() > 2;
    let (mut best, mut second, mut rest) = (Literal::default(), None, text);
    while let Some(start) = next_array(rest) {
        if best.is_table && labels::after_output(before(rest, start)).is_some() {
            break;
        }
        let literal = Literal::read(start, is_commented(before(text, start)))?;
        rest = literal.rest;
        if let stray @ [b']', ..] = skip(rest, SEPARATOR)
            && best.is_table | literal.is_table
        {
            best.check()?;
            literal.check()?;
            return Err(Fault::new(ErrorDetail::Brackets, Place::At(stray)));
        }
        // `[[true, false], …` is a board too, whose symbols are wrong.
        let is_nested = matches!(start, [b'[', b'[', ..]) && is_board(&literal);
        if is_nested
            || literal.sheet.rows.iter().any(|row| row.width > 0 && alphabets.can_spell(row.text))
        {
            if is_board(&literal) && is_board(&best) {
                second = second.or(Some(start));
            }
            if weight(&literal) >= weight(&best) {
                best = literal;
            }
        }
    }
    if best.start.is_empty() {
        return Ok(None);
    }
    let output = labels::after_output(best.rest);
    best.sheet.margins =
        [before(text, best.start), output.map_or(best.rest, |it| before(best.rest, it))];
    let mut outside = 0;
    for margin in best.sheet.margins {
        let sheet = lines::scan(margin, alphabets, false)?;
        outside += sheet.cells_of(&sheet.rows).len();
        for row in sheet.rows.iter().filter(|row| row.text.as_ptr() < best.start.as_ptr()) {
            best.sheet.header = best.sheet.header.with(row.text).unwrap_or(best.sheet.header);
        }
    }
    // Brackets in a title do not make an array of the board below it.
    if outside > weight(&best) {
        return Ok(None);
    }
    best.check()?;
    labels::refuse_more_input(output.unwrap_or_default())?;
    second.map_or(Ok(Some(best.sheet)), |second| Err(Fault::many_boards(second)))
}

/// The next bracket that is not that of a call or an object around the array.
fn next_array(mut text: &[u8]) -> Option<&[u8]> {
    loop {
        let start = until(text, OPENING).1;
        text = start.get(1..)?;
        match (start, until(text, OPENING | CLOSING | ASSIGNMENT).1) {
            ([b'(', ..], [b'[' | b'{', ..]) | ([b'{', ..], [b':', ..]) => {}
            _ => return Some(start),
        }
    }
}

/// Whether the last line of `text` opens with a comment mark.
fn is_commented(text: &[u8]) -> bool {
    let length = text.iter().rev().take(LINE_REACH).take_while(|&&byte| !is(byte, BREAK)).count();
    lines::uncomment(cut(text, text.len() - length).1).is_some()
}
