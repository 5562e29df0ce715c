//! A board written line by line.

use super::Sheet;
use super::prose::claim_damaged_rows;
use crate::error::ErrorDetail;
use crate::text::chars::{
    ASSIGNMENT, BAR, BLANK, BREAK, Class, RULER, SEPARATOR, SLASH, after, before, lines_ending_at,
    skip, tail, tokens, until,
};
use crate::text::{Fallible, Fault, Header, Layout, MAX_CELLS, Place, Vocabulary, code, labels};

/// Longer than any expected output that is pasted below two numbers.
const MAX_OUTPUT_BYTES: usize = 1 << 20;

/// What `#`, `*` and the like are where they open a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    AreCells,
    /// Every row must open with one.
    AreMarks,
}

pub fn cut_lines<'a>(
    mut text: &'a str,
    vocabulary: &Vocabulary,
    comments: Comments,
) -> Fallible<'a, Sheet<'a>> {
    let is_commented = comments == Comments::AreMarks;
    let (mut sheet, mut is_apart, mut has_begun) = (Sheet::default(), false, false);
    for whole in lines_ending_at(text, if is_commented { BREAK } else { row_breaks(text) }) {
        let unmarked = if is_commented { labels::uncomment(whole) } else { Some(whole) };
        let mut line = unmarked.unwrap_or(whole);
        let mut is_prose = !vocabulary.can_spell(line);
        if is_prose && has_begun && labels::after_output(line).is_some() {
            labels::refuse_more_input(after(text, whole))?;
            text = before(text, whole);
            break;
        }
        if is_prose && let Some(bare) = unlabelled(line).filter(|it| vocabulary.can_spell(it)) {
            (line, is_prose) = (bare, false);
        }
        if is_blank(line) {
            is_apart = true;
            continue;
        }
        if !is_prose && unmarked.is_none() {
            return Err(ErrorDetail::NoBoard.into());
        }
        let opens_long_text = !is_prose && !has_begun && text.len() > MAX_OUTPUT_BYTES;
        if opens_long_text && let Some(fault) = oversized_header(line) {
            return Err(fault);
        }
        let row = sheet.push(line)?;
        (row.is_prose, row.is_apart) = (is_prose, is_apart);
        (is_apart, has_begun) = (false, has_begun || !is_prose);
    }
    claim_damaged_rows(&mut sheet);
    trim_prose(&mut sheet);
    if let (Some(first), Some(last)) = (sheet.rows.first(), sheet.rows.last()) {
        sheet.set_margins([before(text, first.text), after(text, last.text)], vocabulary);
    }
    if let Some(header) = map_header(sheet.margins[0]) {
        (sheet.layout, sheet.header) = (Some(Layout::MapFile), header);
    }
    Ok(sheet)
}

/// A lone line is cut at `/` or `\n`, and at `;` or `|` unless those stand between its cells.
fn row_breaks(text: &str) -> Class {
    let (line, rest) = until(skip(text, SEPARATOR), BREAK);
    if !skip(rest, SEPARATOR).is_empty() {
        BREAK
    } else if until(line, BAR).0.chars().nth(2).is_some() {
        BREAK | SLASH | BAR
    } else {
        BREAK | SLASH
    }
}

/// `line` without a remark after it, or without `Input:` before it.
fn unlabelled(line: &str) -> Option<&str> {
    let rest = tail(skip(line, BLANK));
    let bytes = rest.as_bytes();
    let begins_remark = |&at: &usize| match bytes[at..] {
        [b'/', b'/', ..] | [b' ' | b'\t', b'#', b' ' | b'\t', ..] => true,
        // Among numbers, `#` is no cell, so `#top` is a remark too.
        [b' ' | b'\t', b'#', ..] => at > 0 && bytes[at - 1].is_ascii_digit(),
        _ => false,
    };
    match (0..bytes.len()).find(begins_remark) {
        Some(at) => Some(before(line, &rest[at..])),
        None => labels::after_input(line).filter(|bare| !skip(bare, BLANK).is_empty()),
    }
}

/// Nothing, or a ruler, a bare fence or either end of a block comment.
fn is_blank(line: &str) -> bool {
    matches!(skip(line, BLANK), "/*" | "*/")
        || skip(line, SEPARATOR | RULER | ASSIGNMENT | SLASH).is_empty()
}

/// The fault of a first line that states a size past the limit.
pub fn oversized_header(line: &str) -> Option<Fault<'_>> {
    let (&[rows, cols] | &[rows, cols, _]) = Header::of(line)?.numbers() else { return None };
    let is_row = tokens(line).all(|token| code::is_binary(token.as_bytes()));
    (rows.saturating_mul(cols) > MAX_CELLS && !is_row)
        .then(|| Fault::new(ErrorDetail::MazeTooLarge, Place::Line(line)))
}

/// Drops the prose above and below the board.
fn trim_prose(sheet: &mut Sheet) {
    while sheet.rows.pop_if(|row| row.is_prose).is_some() {}
    sheet.rows.drain(..sheet.rows.iter().take_while(|row| row.is_prose).count());
}

/// `type octile`, `height R`, `width C`.
fn map_header(above: &str) -> Option<Header<'_>> {
    let (mut header, mut rest) = (Header::default(), labels::after_word(above, &["type"])?);
    for word in ["height", "width"] {
        rest = labels::after_word(rest, &[word])?;
        header = header.with(until(rest, BREAK).0)?;
    }
    Some(header.without_lines())
}
