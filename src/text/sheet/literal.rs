//! One array literal, in any language: all that matters is which brackets are innermost.

use super::Sheet;
use crate::error::ErrorDetail;
use crate::text::chars::{
    BAR, BLANK, BREAK, CLOSING, DIGIT, HASH, OPENING, QUOTE, SEPARATOR, SLASH, before, is, opens,
    skip, tail, until,
};
use crate::text::{Fallible, Fault, Layout, Place};

/// A text with more brackets open at once is neither a board nor a program that holds one.
const MAX_DEPTH: usize = 1000;

#[derive(Default)]
pub struct Literal<'a> {
    pub sheet: Sheet<'a>,
    /// The text from its first bracket on, and the text after its last.
    pub start: &'a str,
    pub rest: &'a str,
    /// More than the `[1, 2]` or `(3)` that any sentence may hold.
    pub is_table: bool,
    /// Where its brackets first go wrong.
    fault: Option<&'a str>,
    /// How many rows its first floor has.
    height: usize,
}

impl<'a> Literal<'a> {
    /// With `is_commented`, its lines open with comment marks, which then hide nothing.
    pub fn read(start: &'a str, is_commented: bool) -> Fallible<'a, Self> {
        let mut literal = Self { start, rest: start, ..Self::default() };
        literal.sheet.layout = Some(Layout::Numbers);
        // One printed list a line: as if one more pair of brackets stood around them all.
        let first_end = until(tail(start), OPENING | CLOSING).1;
        let outermost = usize::from(opens(first_end, CLOSING) && is_next_row(tail(first_end)));
        let mut depth = outermost;
        // The contents of the open brackets, while they are the innermost so far.
        let mut innermost = None;
        // A cell that was met since the last bracket.
        let mut loose = None;
        while depth < MAX_DEPTH {
            let (plain, here) = until(literal.rest, OPENING | CLOSING | QUOTE | SLASH | HASH);
            let rest = tail(here);
            literal.rest = rest;
            let Some(symbol) = here.bytes().next() else {
                literal.note_fault(Some(start));
                return Ok(literal);
            };
            loose = loose.or(Some(skip(plain, SEPARATOR)).filter(|it| opens(it, DIGIT)));
            match here.as_bytes() {
                [b'/', b'/', ..] | [b'#', b' ' | b'\t', ..] if !is_commented => {
                    literal.rest = until(rest, BREAK).1;
                }
                // `.to_string()` and `new int[]` open nothing, but `[],` is an empty row.
                [b'(', b')', after @ ..] | [b'[', b']', after @ ..]
                    if depth > 0 && (symbol == b'(' || !matches!(after, [b',' | b']', ..])) =>
                {
                    literal.rest = tail(rest);
                }
                _ if is(symbol, QUOTE) => {
                    let (string, end) = until(rest, QUOTE | BREAK);
                    (literal.rest, literal.is_table) = (tail(end), true);
                    if depth == 1 {
                        literal.sheet.push(string)?;
                        (literal.sheet.layout, innermost) = (Some(Layout::Strings), None);
                    } else {
                        (literal.sheet.layout, loose) = (Some(Layout::Characters), Some(here));
                    }
                }
                _ if is(symbol, OPENING) => {
                    literal.note_fault(loose.take());
                    (innermost, depth) = (Some(rest), depth + 1);
                    literal.is_table |= depth > 1;
                }
                _ if is(symbol, CLOSING) => {
                    match innermost.take() {
                        // The length in `new int[2] {1, 0}`.
                        Some(_) if symbol == b']' && skip(rest, BLANK).starts_with('{') => {}
                        Some(contents) => literal.add_rows(before(contents, here), depth == 1)?,
                        None => literal.end_floor(loose),
                    }
                    (loose, depth) = (None, depth - 1);
                    if depth == 0 || depth == outermost && !is_next_row(rest) {
                        return Ok(literal);
                    }
                }
                _ => {}
            }
        }
        Err(ErrorDetail::NoBoard.into())
    }

    fn note_fault(&mut self, place: Option<&'a str>) {
        self.fault = self.fault.or(place);
    }

    /// A flat list may hold several rows: `1 0; 1 1`, or one a line.
    fn add_rows(&mut self, mut contents: &'a str, is_flat: bool) -> Fallible<'a, ()> {
        loop {
            let cells = skip(contents, SEPARATOR);
            let (row, rest) = if is_flat { until(cells, BREAK | BAR) } else { (cells, "") };
            self.sheet.push(row)?;
            contents = skip(rest, SEPARATOR);
            if contents.is_empty() {
                return Ok(());
            }
            self.is_table = true;
        }
    }

    /// A cell outside the innermost brackets means that one of them is missing, and so do floors
    /// of different heights.
    fn end_floor(&mut self, loose: Option<&'a str>) {
        self.note_fault(loose);
        let count = self.sheet.rows.len();
        if self.height == 0 {
            self.height = count;
        }
        if count > self.height * self.sheet.floors {
            self.sheet.floors += 1;
            self.note_fault(Some(self.start).filter(|_| count != self.height * self.sheet.floors));
        }
    }

    pub fn check_brackets(&self) -> Fallible<'a, ()> {
        self.fault.map_or(Ok(()), |at| Err(Fault::new(ErrorDetail::Brackets, Place::At(at))))
    }
}

fn is_next_row(rest: &str) -> bool {
    let gap = skip(rest, BLANK);
    opens(gap, SEPARATOR) && opens(skip(gap, SEPARATOR), OPENING)
}
