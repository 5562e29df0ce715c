//! Finding the array that is the board, among the other brackets of code and prose.

use super::literal::Literal;
use super::{Comments, Sheet, cut_lines};
use crate::error::ErrorDetail;
use crate::text::chars::{
    ASSIGNMENT, BLANK, BREAK, CLOSING, OPENING, SEPARATOR, before, last_line, skip, until,
};
use crate::text::{Fallible, Fault, Place, Vocabulary, labels};

/// The board, if `text` gives it as an array in some rule set's symbols.
pub fn cut_array<'a>(text: &'a str, vocabulary: &Vocabulary) -> Fallible<'a, Option<Sheet<'a>>> {
    find(text, vocabulary, |literal| {
        // `[[true, false], …` is a board too, whose symbols are wrong.
        literal.start.starts_with("[[") && is_board(literal)
            || literal.sheet.rows.iter().any(|row| row.width > 0 && vocabulary.can_spell(row.text))
    })
}

/// The board, if `text` gives it as an array of rows in any symbols.
pub fn cut_any_array<'a>(
    text: &'a str,
    vocabulary: &Vocabulary,
) -> Fallible<'a, Option<Sheet<'a>>> {
    find(text, vocabulary, |literal| literal.is_table && !literal.sheet.cells.is_empty())
}

/// Two cells may be an entrance.
fn is_board(literal: &Literal) -> bool {
    literal.sheet.rows.len() > 1 && literal.sheet.cells.len() > 2
}

/// The biggest of the literals that `may_be_board`, tables before flat lists.
fn find<'a>(
    text: &'a str,
    vocabulary: &Vocabulary,
    may_be_board: impl Fn(&Literal) -> bool,
) -> Fallible<'a, Option<Sheet<'a>>> {
    let size = |it: &Literal| (it.is_table, it.sheet.cells.len());
    let (mut best, mut second, mut rest) = (Literal::default(), None, text);
    while let Some(start) = next_array(rest) {
        if best.is_table && labels::after_output(before(rest, start)).is_some() {
            break;
        }
        let is_commented = labels::uncomment(last_line(before(text, start))).is_some();
        let literal = Literal::read(start, is_commented)?;
        rest = literal.rest;
        let stray = skip(rest, SEPARATOR);
        if stray.starts_with(']') && (best.is_table || literal.is_table) {
            best.check_brackets()?;
            literal.check_brackets()?;
            return Err(Fault::new(ErrorDetail::Brackets, Place::At(stray)));
        }
        if may_be_board(&literal) {
            if is_board(&literal) && is_board(&best) {
                second = second.or(Some(start));
            }
            if size(&literal) >= size(&best) {
                best = literal;
            }
        }
    }
    if best.start.is_empty() {
        return Ok(None);
    }
    let output = labels::after_output(best.rest);
    let margins = [before(text, best.start), output.map_or(best.rest, |it| before(best.rest, it))];
    let above = cut_lines(margins[0], vocabulary, Comments::AreCells)?;
    let below = cut_lines(margins[1], vocabulary, Comments::AreCells)?;
    // Brackets in a title do not make an array of the board below it.
    let outside = above.cells_of(&above.rows).len() + below.cells_of(&below.rows).len();
    if !best.is_table && outside > best.sheet.cells.len() {
        return Ok(None);
    }
    best.check_brackets()?;
    labels::refuse_more_input(output.unwrap_or_default())?;
    if let Some(second) = second {
        return Err(Fault::many_boards(second));
    }
    let mut sheet = best.sheet;
    let inside = best.start.strip_prefix('[').map(|rest| skip(rest, BLANK | BREAK));
    sheet.is_json = inside.is_some_and(|rest| rest.starts_with('['));
    sheet.set_margins(margins, vocabulary);
    for row in &above.rows {
        sheet.header = sheet.header.with(row.text).unwrap_or(sheet.header);
    }
    Ok(Some(sheet))
}

/// The next bracket that is not that of a call or an object around the array.
fn next_array(mut text: &str) -> Option<&str> {
    loop {
        let start = until(text, OPENING).1;
        text = start.get(1..)?;
        match (start.as_bytes(), until(text, OPENING | CLOSING | ASSIGNMENT).1.as_bytes()) {
            ([b'(', ..], [b'[' | b'{', ..]) | ([b'{', ..], [b':', ..]) => {}
            _ => return Some(start),
        }
    }
}
