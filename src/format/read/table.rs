//! The ways to divide a sheet into a header and a board.

use super::code::Census;
use super::labels;
use super::sheet::{Header, MAX_HEADER, Row, Sheet};
use crate::format::tokens::{Tokens, number};
use crate::problem::{Argument, Layout, RULES};

pub struct Table<'s, 'a> {
    pub sheet: &'s Sheet<'a>,
    pub header: Header<'a>,
    pub rows: &'s [Row<'a>],
    pub cells: &'s [u8],
    pub census: Box<Census>,
    /// What `k =` or `entrance =` gives.
    pub argument: Option<(Argument, &'a str)>,
    /// The width that most rows have.
    pub width: usize,
}

/// With `is_one_line`, each row was a token of one line, so a header may end after any of them.
pub fn divide<'s, 'a>(
    sheet: &'s Sheet<'a>,
    rows: &'s [Row<'a>],
    is_one_line: bool,
) -> Vec<Table<'s, 'a>> {
    let mut tables = Vec::new();
    let argument = argument(sheet);
    let mut add = |header: &Header<'a>, rows: &'s [Row<'a>], skipped: usize| {
        let cells = &sheet.cells_of(rows)[skipped..];
        let (header, census) = (header.clone(), Census::of(cells));
        let width = usual_width(rows) - skipped;
        tables.push(Table { sheet, header, rows, cells, census, argument, width });
    };
    let mut header = Header::default();
    if let Some(frame) = &sheet.frame {
        add(&frame.header, rows, 0);
        return tables;
    }
    for (index, row) in rows.iter().enumerate().take(MAX_HEADER) {
        if header.extend(row.text).is_none() {
            break;
        }
        if is_one_line {
            header.lines.clear();
        }
        let body = &rows[index + 1..];
        if is_known(&header) && (!body.is_empty() || header.lines == [2]) {
            add(&header, body, 0);
        }
    }
    let is_lone_header =
        rows.len() == 1 && header.lines == [2] && header.numbers.iter().all(|&it| it < 10);
    if !is_lone_header && !rows.is_empty() {
        add(&Header::default(), rows, 0);
    }
    if let [line @ Row { is_joined: false, .. }] = rows {
        let mut header = Header::default();
        for (index, token) in Tokens(line.text).enumerate().take(MAX_HEADER.min(line.width - 1)) {
            let Some(number) = number(token) else { break };
            header.text = line.text;
            header.numbers.push(number);
            if is_known(&header) && header.numbers.iter().any(|&it| it > 1) {
                add(&header, rows, index + 1);
            }
        }
    }
    tables
}

/// Whether some rule set has a header of this form.
fn is_known(header: &Header) -> bool {
    !header.numbers.is_empty() && RULES.iter().any(|rules| header.has_form(rules.form.header))
}

fn argument<'a>(sheet: &Sheet<'a>) -> Option<(Argument, &'a str)> {
    for (_, argument) in RULES.iter().filter_map(|rules| rules.form.named) {
        let (Argument::Budget(name) | Argument::Start(name)) = argument;
        if let Some(text) = sheet.margins.iter().find_map(|it| labels::assigned(it, name)) {
            return Some((argument, text));
        }
    }
    None
}

/// Boyer and Moore's majority vote. The first row wins a tie.
fn usual_width(rows: &[Row]) -> usize {
    let (mut width, mut lead) = (0, 0);
    for row in rows {
        if lead == 0 {
            width = row.width;
        }
        lead = if row.width == width { lead + 1 } else { lead - 1 };
    }
    width
}

impl<'a> Table<'_, 'a> {
    /// How a cell of the board was written.
    pub fn text_of(&self, cell: usize) -> &'a str {
        let before = self.cells.as_ptr().addr() - self.sheet.cells.as_ptr().addr();
        self.sheet.text_of(before + cell)
    }

    pub fn has_layout(&self, layout: Layout) -> bool {
        match (&self.sheet.frame, self.rows.last()) {
            (Some(frame), _) => frame.layout == layout,
            (None, Some(row)) if layout == Layout::Joined => row.is_joined,
            (None, Some(row)) if layout == Layout::Spaced => !row.is_joined || row.width == 1,
            _ => false,
        }
    }

    pub fn is_array(&self) -> bool {
        self.sheet.frame.as_ref().is_some_and(|frame| frame.layout.is_array())
    }

    /// Only 0 and 1: the boards that many rule sets share.
    pub fn is_binary(&self) -> bool {
        self.census.tally(b'0').count + self.census.tally(b'1').count == self.cells.len()
    }
}
