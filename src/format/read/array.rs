//! Array literals, in any language: all that matters is which brackets are innermost.

use super::lines::{self, Alphabets};
use super::sheet::{Frame, Header, Sheet};
use super::{Fault, labels};
use crate::error::Cause;
use crate::format::tokens::{is_separator, symbols};
use crate::problem::Layout;

/// An outermost pair of brackets, or several that follow one another as rows do.
#[derive(Default)]
struct Literal<'a> {
    start: usize,
    end: usize,
    /// The innermost brackets' contents.
    sheet: Sheet<'a>,
    depth: usize,
    has_quotes: bool,
    /// How many rows there were at the end of each list of rows.
    floor_ends: Vec<usize>,
    fault: Option<Fault<'a>>,
}

/// The board, if `text` gives it as an array.
pub fn scan<'a>(text: &'a str, alphabets: &Alphabets) -> Result<Option<Sheet<'a>>, Fault<'a>> {
    let mut best: Option<Literal> = None;
    let (mut from, mut end, mut second) = (0, text.len(), None);
    while let Some(start) = next_opening(text, from) {
        let is_past_board = best.as_ref().is_some_and(Literal::is_table);
        if is_past_board && labels::output(&text[from..start]).is_some() {
            break;
        }
        let literal = Literal::read(text, start)?;
        from = literal.end;
        if !literal.sheet.rows.iter().any(|row| alphabets.can_spell(row.text)) {
            continue;
        }
        if literal.sheet.rows.len() > 1 && best.as_ref().is_some_and(|it| it.sheet.rows.len() > 1) {
            second.get_or_insert(start);
        }
        if best.as_ref().is_none_or(|best| literal.weight() >= best.weight()) {
            best = Some(literal);
        }
    }
    let Some(literal) = best else { return Ok(None) };
    if let Some(at) = labels::output(&text[literal.end..]) {
        end = literal.end + at;
    }
    let margins = [&text[..literal.start], &text[literal.end..end]];
    let [above, below] = margins.map(|margin| lines::scan(margin, alphabets, false));
    let (above, below) = (above?, below?);
    // Brackets in a title do not make an array of the board below it.
    let outside = [&above, &below].map(|sheet| sheet.cells_of(&sheet.rows).len());
    if !literal.is_table() && outside[0] + outside[1] > literal.sheet.cells.len() {
        return Ok(None);
    }
    labels::refuse_more_input(&text[end..])?;
    if let Some(start) = second {
        return Err(Fault::on_line(Cause::ManyBoards, &text[start..]));
    }
    let mut header = Header::default();
    for row in &above.rows {
        header.extend(row.text);
    }
    let mut sheet = literal.into_sheet(text, header)?;
    sheet.margins = margins;
    Ok(Some(sheet))
}

fn is_opening(symbol: u8) -> bool {
    matches!(symbol, b'[' | b'{' | b'(')
}

fn is_closing(symbol: u8) -> bool {
    matches!(symbol, b']' | b'}' | b')')
}

fn next_symbol(text: &str, is_wanted: fn(u8) -> bool) -> Option<(usize, u8)> {
    symbols(text).find(|&(_, symbol)| is_wanted(symbol))
}

/// The next bracket that is not that of a call or an object around the array.
fn next_opening(text: &str, mut from: usize) -> Option<usize> {
    loop {
        let (at, bracket) = next_symbol(&text[from..], is_opening)?;
        let start = from + at;
        from = text.ceil_char_boundary(start + 1);
        let inner = next_symbol(&text[from..], |it| is_opening(it) || is_closing(it) || it == b':');
        match (bracket, inner) {
            (b'(', Some((_, b'[' | b'{'))) | (b'{', Some((_, b':'))) => {}
            _ => return Some(start),
        }
    }
}

impl<'a> Literal<'a> {
    fn read(text: &'a str, start: usize) -> Result<Self, Fault<'a>> {
        let mut literal = Self { start, end: text.len(), ..Self::default() };
        let text_from = |at: usize| &text[text.ceil_char_boundary(at + 1)..];
        let mut depth = 0_usize;
        // Where the open brackets began, while they are the innermost so far.
        let mut leaf = None;
        // The first cell since the last bracket, and the quote or line break that is awaited.
        let (mut loose, mut awaited, mut previous) = (None, None, b' ');
        for (at, symbol) in symbols(&text[start..]).map(|(at, symbol)| (start + at, symbol)) {
            match symbol {
                _ if awaited.is_some() => {
                    awaited = awaited.filter(|&it| it != symbol && symbol != b'\n')
                }
                b'"' | b'\'' => {
                    (awaited, literal.has_quotes) = (Some(symbol), true);
                    loose.get_or_insert(at);
                }
                b'0'..=b'9' if !previous.is_ascii_alphanumeric() => _ = loose.get_or_insert(at),
                b'/' | b'#'
                    if (leaf.is_none() || literal.has_quotes || loose.is_none())
                        && is_remark(&text[at..]) =>
                {
                    awaited = Some(b'\n');
                }
                // `.to_string()` and `new int[]` open nothing.
                b'(' | b'[' if is_empty_pair(text_from(at)) && depth > 0 => {
                    awaited = Some(if symbol == b'(' { b')' } else { b']' });
                }
                b'[' | b'{' | b'(' => {
                    literal.refuse_loose(text, loose.take());
                    (leaf, depth) = (Some(at), depth + 1);
                    literal.depth = literal.depth.max(depth);
                }
                b']' | b'}' | b')' if depth > 0 => {
                    let next = next_symbol(text_from(at), |it| it != b' ').map(|(_, it)| it);
                    match leaf.take() {
                        // The length in `new int[2]{1, 0}`.
                        Some(_) if symbol == b']' && next == Some(b'{') => loose = None,
                        Some(open) => {
                            loose = None;
                            literal
                                .sheet
                                .push(&text[text.ceil_char_boundary(open + 1)..at], false)?;
                        }
                        None => literal.end_floor(text, loose.take()),
                    }
                    depth -= 1;
                    if depth == 0 && !(literal.depth == 1 && is_next_row(text_from(at))) {
                        literal.end = text.ceil_char_boundary(at + 1);
                        return Ok(literal);
                    }
                }
                _ => {}
            }
            previous = symbol;
        }
        if let (Some(open), true) = (leaf, literal.depth > 1 || literal.has_quotes) {
            literal.sheet.push(text_from(open), false)?;
        }
        literal.refuse_loose(text, Some(start));
        Ok(literal)
    }

    /// A cell outside the innermost brackets means that one of them is missing.
    fn refuse_loose(&mut self, text: &'a str, loose: Option<usize>) {
        if let Some(at) = loose {
            self.fault.get_or_insert(Fault::at(Cause::Brackets, &text[at..]));
        }
    }

    fn end_floor(&mut self, text: &'a str, loose: Option<usize>) {
        self.refuse_loose(text, loose);
        if self.floor_ends.last() != Some(&self.sheet.rows.len()) {
            self.floor_ends.push(self.sheet.rows.len());
        }
    }

    /// More than the `[1, 2]` or `(3)` that any sentence may hold.
    fn is_table(&self) -> bool {
        self.depth > 1 || self.has_quotes || self.sheet.rows.len() > 1
    }

    fn weight(&self) -> (bool, usize) {
        (self.is_table(), self.sheet.cells.len())
    }

    fn into_sheet(self, text: &'a str, header: Header<'a>) -> Result<Sheet<'a>, Fault<'a>> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let floors = self.floor_ends.len().max(1);
        let height = self.sheet.rows.len() / floors;
        if self.floor_ends.iter().zip(1..).any(|(&end, floor)| end != floor * height) {
            return Err(Fault::at(Cause::Brackets, &text[self.start..]));
        }
        let layout = if self.has_quotes { Layout::Characters } else { Layout::Numbers };
        let (mut sheet, layout) = match self.sheet.rows[..] {
            [list] if self.depth == 1 && self.has_quotes => (strings(list.text)?, Layout::Strings),
            [list] if self.depth == 1 => (matrix(list.text)?, layout),
            _ => (self.sheet, layout),
        };
        sheet.frame = Some(Frame { layout, header, floors });
        Ok(sheet)
    }
}

/// A comment that holds no row.
fn is_remark(text: &str) -> bool {
    let end = next_symbol(text, |it| matches!(it, b'\n' | b'[' | b']' | b'{' | b'"' | b'\''));
    matches!(text.as_bytes(), [b'/', b'/', ..] | [b'#', b' ', ..])
        && matches!(end, Some((_, b'\n')))
}

/// Whether an opening bracket, which `rest` follows, is closed at once without being an empty row.
fn is_empty_pair(rest: &str) -> bool {
    match rest.as_bytes() {
        [b']', b',' | b']', ..] => false,
        [first, ..] => matches!(first, b')' | b']'),
        [] => false,
    }
}

/// Whether another row follows, as when a program prints one list a line.
fn is_next_row(rest: &str) -> bool {
    let next = next_symbol(rest, |it| !is_separator(it));
    next.is_some_and(|(at, symbol)| {
        is_opening(symbol) && rest[..at].bytes().any(|it| it == b',' || it == b'\n')
    })
}

/// `"S.#", "..E"`: a row for each string.
fn strings(list: &str) -> Result<Sheet<'_>, Fault<'_>> {
    let mut sheet = Sheet::default();
    let (mut open, mut is_in_remark) = (None, false);
    for (at, symbol) in symbols(list) {
        match (open, symbol) {
            _ if is_in_remark => is_in_remark = symbol != b'\n',
            (None, b'"' | b'\'') => open = Some(at),
            (None, b'/' | b'#') if is_remark(&list[at..]) => is_in_remark = true,
            (Some(start), b'"' | b'\'') => {
                sheet.push(&list[start..at], false)?;
                open = None;
            }
            _ => {}
        }
    }
    open.map_or(Ok(sheet), |at| Err(Fault::at(Cause::Brackets, &list[at..])))
}

/// `1 0; 1 1`, or a flat list with a line for each row.
fn matrix(list: &str) -> Result<Sheet<'_>, Fault<'_>> {
    let mut sheet = Sheet::default();
    let mut start = 0;
    for (at, byte) in list.bytes().chain([b';']).enumerate() {
        if matches!(byte, b';' | b'\n') {
            if next_symbol(&list[start..at], |it| !is_separator(it)).is_some() {
                sheet.push(&list[start..at], false)?;
            }
            start = at + 1;
        }
    }
    Ok(sheet)
}
