//! A board written line by line.

use super::fault::{Fallible, Fault, Place};
use super::header::Header;
use super::prose::{Alphabets, claim_damaged_rows};
use super::sheet::Sheet;
use super::{code, labels};
use crate::error::ErrorDetail;
use crate::maze::Shape;
use crate::text::Layout;
use crate::text::chars::{
    ASSIGNMENT, BAR, BLANK, BREAK, Class, RULER, SEPARATOR, SLASH, Tokens, before, cut, offset,
    skip, until,
};

/// With `is_commented`, each row must open with a comment mark, which is left out.
pub fn scan<'a>(
    mut text: &'a [u8],
    alphabets: &Alphabets,
    is_commented: bool,
) -> Fallible<'a, Sheet<'a>> {
    let breaks = if is_commented { BREAK } else { row_breaks(text) };
    let mut sheet = Sheet::default();
    let (mut rest, mut is_apart, mut has_begun) = (text, false, false);
    while !rest.is_empty() {
        let (whole, tail) = until(rest, breaks);
        rest =
            cut(tail, if matches!(tail, [b'\r', b'\n', ..] | [b'\\', b'n', ..]) { 2 } else { 1 }).1;
        let unmarked = if is_commented { uncomment(whole) } else { Some(whole) };
        let mut line = unmarked.unwrap_or(whole);
        let mut is_prose = !alphabets.can_spell(line);
        if is_prose && has_begun && labels::after_output(line).is_some() {
            labels::refuse_more_input(tail)?;
            text = before(text, whole);
            break;
        }
        if is_prose && let Some(bare) = unlabelled(line).filter(|bare| alphabets.can_spell(bare)) {
            (line, is_prose) = (bare, false);
        }
        if is_blank(line) {
            is_apart = true;
            continue;
        }
        if !is_prose && unmarked.is_none() {
            return Err(Fault::no_board());
        }
        if !is_prose && !has_begun && is_huge_header(line) {
            return Err(Fault::new(ErrorDetail::MazeTooLarge, Place::Line(line)));
        }
        let row = sheet.push(line)?;
        (row.is_prose, row.is_apart) = (is_prose, is_apart);
        (is_apart, has_begun) = (false, has_begun || !is_prose);
    }
    claim_damaged_rows(&mut sheet);
    trim(&mut sheet, text);
    if let Some(header) = map_header(sheet.margins[0]) {
        (sheet.layout, sheet.header) = (Some(Layout::MapFile), header);
    }
    Ok(sheet)
}

/// A lone line is cut at `/` or `\n`, and at `;` or `|` unless those stand between its cells.
fn row_breaks(text: &[u8]) -> Class {
    let (line, rest) = until(skip(text, SEPARATOR), BREAK);
    match (skip(rest, SEPARATOR), until(line, BAR).0) {
        ([_, ..], _) => BREAK,
        (_, [_, _, _, ..]) => BREAK | SLASH | BAR,
        _ => BREAK | SLASH,
    }
}

/// What follows the comment mark that `line` opens with.
pub fn uncomment(line: &[u8]) -> Option<&[u8]> {
    match skip(line, BLANK) {
        [b'/', b'/' | b'*', rest @ ..]
        | [b'-', b'-', rest @ ..]
        | [b'#' | b'*' | b'>' | b'%', rest @ ..] => Some(skip(rest, SLASH)),
        _ => None,
    }
}

/// `line` without a remark after it, or without `Input:` before it.
fn unlabelled(line: &[u8]) -> Option<&[u8]> {
    let mut rest = skip(line, BLANK);
    while let [_, tail @ ..] = rest {
        if let [b'/', b'/', ..] | [b' ', b'#', b' ', ..] = tail {
            return Some(before(line, tail));
        }
        rest = tail;
    }
    labels::after_input(line).filter(|bare| !skip(bare, BLANK).is_empty())
}

/// Nothing, or a ruler, a bare fence or either end of a block comment.
fn is_blank(line: &[u8]) -> bool {
    matches!(skip(line, BLANK), [b'/', b'*'] | [b'*', b'/'])
        || skip(line, SEPARATOR | RULER | ASSIGNMENT | SLASH).is_empty()
}

/// So that a board past the limit is refused before its rows are read.
fn is_huge_header(line: &[u8]) -> bool {
    Header::default()
        .with(line)
        .is_some_and(|it| (2..=3).contains(&it.len) && it.longer_side() > Shape::MAX_SIDE)
        && !Tokens(line).all(code::is_binary)
}

/// Moves the prose above and below the board to the margins.
fn trim<'a>(sheet: &mut Sheet<'a>, text: &'a [u8]) {
    while sheet.rows.pop_if(|row| row.is_prose).is_some() {}
    let mut has_begun = false;
    sheet.rows.retain(|row| {
        has_begun |= !row.is_prose;
        has_begun
    });
    if let (Some(first), Some(last)) = (sheet.rows.first(), sheet.rows.last()) {
        sheet.margins =
            [before(text, first.text), cut(text, offset(text, last.text) + last.text.len()).1];
    }
}

/// `type octile`, `height R`, `width C`.
fn map_header(above: &[u8]) -> Option<Header<'_>> {
    let (mut header, mut rest) = (Header::default(), labels::after(above, b"type")?);
    for word in [&b"height"[..], b"width"] {
        rest = labels::after(rest, word)?;
        header = header.with(until(rest, BREAK).0)?;
    }
    Some(header.without_lines())
}
