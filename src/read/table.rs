//! The ways to divide rows into a header and a board.

use super::code::Census;
use super::fault::Place;
use super::header::Header;
use super::labels;
use super::sheet::{Row, Sheet, usual_width};
use crate::registry::Rules;
use crate::text::chars::{Tokens, cut, offset};
use crate::text::{Argument, Layout};

pub struct Table<'s, 'a> {
    pub sheet: &'s Sheet<'a>,
    pub header: Header<'a>,
    pub rows: &'s [Row<'a>],
    pub cells: &'s [u8],
    pub census: Census,
    /// What follows `k` or `entrance`, where the text names one.
    pub argument: Option<(&'static Argument, &'a [u8])>,
    pub width: usize,
}

/// With `is_one_line`, each row was a token of one line, so a header may end after any of them.
pub fn divide<'s, 'a>(
    tables: &mut Vec<Table<'s, 'a>>,
    sheet: &'s Sheet<'a>,
    rows: &'s [Row<'a>],
    is_one_line: bool,
) {
    let (mut header, mut body) = (sheet.header, rows);
    // A lone line of two numbers is a header.
    let mut is_bare_header = false;
    while let ([row, rest @ ..], None) = (body, sheet.layout)
        && let Some(longer) = header.with(row.text)
    {
        (header, body) = (if is_one_line { longer.without_lines() } else { longer }, rest);
        is_bare_header = rows.len() == 1 && header.len == 2 && header.longer_side() < 10;
        if header.is_known() && (!body.is_empty() || header.len == 2) {
            Table::add(tables, sheet, &header, body, 0);
        }
    }
    if !is_bare_header && !rows.is_empty() {
        Table::add(tables, sheet, &sheet.header, rows, 0);
    }
    // `3 2 1 0 -1 0 0 0`: the header, and then every cell.
    if let ([line], None) = (rows, sheet.layout) {
        let mut header = Header::default();
        for token in Tokens(line.text) {
            let Some(longer) =
                header.with(token).filter(|it| it.len < line.width && !line.is_joined)
            else {
                break;
            };
            header = longer.without_lines();
            if header.is_known() && header.longer_side() > 1 {
                Table::add(tables, sheet, &header, rows, header.len);
            }
        }
    }
}

fn argument<'a>(sheet: &Sheet<'a>) -> Option<(&'static Argument, &'a [u8])> {
    for (_, argument) in Rules::all()
        .filter(|it| !it.form().is_last_resort)
        .filter_map(|rules| rules.form().named.as_ref())
    {
        let (Argument::Budget(name) | Argument::Start(name)) = argument;
        if let Some(text) = sheet.margins.iter().find_map(|it| labels::assigned(it, name)) {
            return Some((argument, text));
        }
    }
    None
}

impl<'s, 'a> Table<'s, 'a> {
    /// The first `skipped` cells of `rows` are the header's.
    fn add(
        tables: &mut Vec<Self>,
        sheet: &'s Sheet<'a>,
        header: &Header<'a>,
        rows: &'s [Row<'a>],
        skipped: usize,
    ) {
        let (cells, width) = (cut(sheet.cells_of(rows), skipped).1, usual_width(rows) - skipped);
        let (header, census, argument) = (*header, Census::new(), argument(sheet));
        tables
            .push_mut(Self { sheet, header, rows, cells, census, argument, width })
            .census
            .add(cells);
    }

    pub fn has_header(&self) -> bool {
        self.header.len > 0
    }

    /// Where a cell of the board was written.
    pub fn place_of(&self, cell: usize) -> Place<'a> {
        self.sheet
            .text_of(offset(&self.sheet.cells, self.cells) + cell)
            .map_or(Place::Nowhere, Place::At)
    }

    /// A board of one column is both joined and spaced.
    pub fn has_layout(&self, layout: Layout) -> bool {
        let is_joined = self.rows.last().is_none_or(|row| row.is_joined);
        match (self.sheet.layout, layout) {
            (None, Layout::Joined) => is_joined,
            (None, Layout::Spaced) => !is_joined || self.width == 1,
            (own, _) => own == Some(layout),
        }
    }

    pub fn is_array(&self) -> bool {
        self.sheet.layout.is_some_and(Layout::is_array)
    }

    /// Only 0 and 1: the boards that many rule sets share.
    pub fn is_binary(&self) -> bool {
        self.census.count(b'0') + self.census.count(b'1') == self.cells.len()
    }
}
