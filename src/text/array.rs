//! A board that is an array literal, in any language. Only the innermost brackets matter.

use super::chars::{
    ASSIGNMENT, BAR, BLANK, BREAK, CLOSING, DIGIT, HASH, OPENING, QUOTE, SEPARATOR, SLASH, before,
    is, is_numbers, last_line, opens, skip, tail, tokens, until, words,
};
use super::{Fallible, Fault, Layout, MAX_LINES, Place, leftovers};
use crate::error::ErrorDetail;

/// A text with more brackets open at once is neither a board nor a program that holds one.
const MAX_DEPTH: usize = 1000;

pub struct Array<'a> {
    pub rows: Vec<&'a str>,
    pub layout: Layout,
    /// How many lists of rows it has.
    pub floors: usize,
    /// The text from its first bracket on, and the text after its last.
    pub start: &'a str,
    pub rest: &'a str,
    /// More than the `[1, 2]` or `(3)` that any sentence may hold.
    pub is_table: bool,
    /// Its name is that of a result or of a list of moves.
    is_passive: bool,
    /// The bytes of all its rows.
    pub size: usize,
    /// Where its brackets first go wrong, or a second board begins.
    pub fault: Option<Fault<'a>>,
}

/// The biggest literal that could be a board, tables before flat lists.
pub fn find(text: &str) -> Fallible<'_, Option<Array<'_>>> {
    let (mut best, mut second, mut rest) = (None::<Array>, None, text);
    while let Some(start) = next_array(rest) {
        let lead = last_line(before(text, start));
        let mut array = Array::read(start, opens(lead.trim_start(), SLASH | HASH))?;
        rest = array.rest;
        let stray = skip(rest, SEPARATOR);
        if stray.starts_with(']')
            && let Some(table) = best.iter_mut().chain([&mut array]).find(|it| it.is_table)
        {
            table.note_brackets(Some(stray));
        }
        array.is_passive = words(lead).last().is_some_and(leftovers::is_passive);
        let is_list =
            array.rows.first().is_some_and(|row| is_numbers(row) && tokens(row).nth(2).is_some());
        if array.size == 0 || !array.is_table && !is_list {
            continue;
        }
        let is_main = |it: &Array| it.is_board() && !it.is_passive;
        if is_main(&array) && best.as_ref().is_some_and(is_main) {
            second = second.or(Some(Fault::on_line(ErrorDetail::ManyBoards, start)));
        }
        let merit = |it: &Array| (it.is_table, !it.is_passive, it.size);
        if best.as_ref().is_none_or(|it| merit(&array) >= merit(it)) {
            best = Some(array);
        }
    }
    Ok(best.map(|best| Array { fault: best.fault.or(second), ..best }))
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

impl<'a> Array<'a> {
    /// Two cells may be an entrance.
    pub fn is_board(&self) -> bool {
        self.rows.len() > 1 && self.size > 2
    }

    /// With `is_commented`, its lines open with comment marks, which then hide nothing.
    fn read(start: &'a str, is_commented: bool) -> Fallible<'a, Self> {
        let (rows, layout) = (Vec::new(), Layout::Numbers);
        let mut array = Self {
            rows,
            layout,
            floors: 0,
            start,
            rest: start,
            is_table: false,
            is_passive: false,
            size: 0,
            fault: None,
        };
        // One printed list a line: as if one more pair of brackets stood around them all.
        let first_end = until(tail(start), OPENING | CLOSING).1;
        let outermost = usize::from(opens(first_end, CLOSING) && is_next_row(tail(first_end)));
        let (mut depth, mut height) = (outermost, 0);
        // The contents of the open brackets, while they are the innermost so far.
        let mut innermost = None;
        // A cell that was met since the last bracket. Outside a row, it shows that a bracket is lost.
        let mut loose = None;
        while depth < MAX_DEPTH && array.rows.len() <= MAX_LINES {
            let (plain, here) = until(array.rest, OPENING | CLOSING | QUOTE | SLASH | HASH);
            let rest = tail(here);
            array.rest = rest;
            let Some(symbol) = here.bytes().next() else {
                array.note_brackets(Some(start));
                return Ok(array);
            };
            loose = loose.or(Some(skip(plain, SEPARATOR)).filter(|it| opens(it, DIGIT)));
            match here.as_bytes() {
                // `[S # E]` has a wall, and no remark.
                [b'/', b'/', ..] | [b'#', b' ' | b'\t', ..]
                    if !is_commented && (depth < 2 || innermost.is_none()) =>
                {
                    array.rest = until(rest, BREAK).1;
                }
                // `.to_string()` and `new int[]` open nothing, but `[],` is an empty row.
                [b'(', b')', after @ ..] | [b'[', b']', after @ ..]
                    if depth > 0 && (symbol == b'(' || !matches!(after, [b',' | b']', ..])) =>
                {
                    array.rest = tail(rest);
                }
                _ if is(symbol, QUOTE) => {
                    let (string, end) = until(rest, QUOTE | BREAK);
                    (array.rest, array.is_table) = (tail(end), true);
                    if depth == 1 {
                        array.push(string);
                        (array.layout, innermost) = (Layout::Strings, None);
                    } else {
                        (array.layout, loose) = (Layout::Characters, Some(here));
                    }
                }
                _ if is(symbol, OPENING) => {
                    array.note_brackets(loose.take());
                    (innermost, depth) = (Some(rest), depth + 1);
                    array.is_table |= depth > 1;
                }
                _ if is(symbol, CLOSING) => {
                    match innermost.take() {
                        // The length in `new int[2] {1, 0}`.
                        Some(_) if symbol == b']' && skip(rest, BLANK).starts_with('{') => {}
                        Some(contents) => array.add_rows(before(contents, here), depth == 1),
                        None => array.end_floor(loose, &mut height),
                    }
                    (loose, depth) = (None, depth - 1);
                    if depth == 0 || depth == outermost && !is_next_row(rest) {
                        return Ok(array);
                    }
                }
                _ => {}
            }
        }
        Err(if depth < MAX_DEPTH { ErrorDetail::TextTooLarge } else { ErrorDetail::NoBoard }.into())
    }

    fn push(&mut self, row: &'a str) {
        self.size += row.trim().trim_end_matches([',', ' ']).len();
        self.rows.push(row);
    }

    fn note_brackets(&mut self, place: Option<&'a str>) {
        let fault = place.map(|at| Fault::new(ErrorDetail::Brackets, Place::At(at)));
        self.fault = self.fault.take().or(fault);
    }

    /// A flat list may hold several rows: `1 0; 1 1`, or one a line.
    fn add_rows(&mut self, mut contents: &'a str, is_flat: bool) {
        while is_flat
            && let (row, rest) = until(skip(contents, SEPARATOR), BREAK | BAR)
            && !skip(rest, SEPARATOR).is_empty()
            && self.rows.len() <= MAX_LINES
        {
            self.push(row);
            (contents, self.is_table) = (skip(rest, SEPARATOR), true);
        }
        self.push(contents);
    }

    /// Floors of different heights mean that a bracket is lost.
    fn end_floor(&mut self, loose: Option<&'a str>, height: &mut usize) {
        self.note_brackets(loose);
        let count = self.rows.len();
        if *height == 0 {
            *height = count;
        }
        if count > *height * self.floors {
            self.floors += 1;
            self.note_brackets(Some(self.start).filter(|_| count != *height * self.floors));
        }
    }
}

fn is_next_row(rest: &str) -> bool {
    let gap = skip(rest, BLANK);
    opens(gap, SEPARATOR) && opens(skip(gap, SEPARATOR), OPENING)
}
