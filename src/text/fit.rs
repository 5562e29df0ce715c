//! What a rule set finds when it parses a table: facts, which the ranking then weighs.

use super::chars::tokens;
use super::sheet::Row;
use super::{Faults, Field, Form, Layout, MAX_CELLS, Place, Table};
use crate::error::ErrorDetail;

const ROWS_COLS: &[&[Field]] = &[&[Field::Rows, Field::Cols]];
const SIDE: &[&[Field]] = &[&[Field::Side]];

#[derive(Clone, Default)]
pub struct Fit<'a> {
    pub faults: Faults<'a>,
    /// How many of the faults are cells whose symbol has no meaning.
    pub unknown_cells: usize,
    /// A start, a goal or the like is missing.
    pub lacks_marker: bool,
    /// What each number of the header stands for.
    pub fields: &'static [&'static [Field]],
    pub rows: usize,
    pub cols: usize,
    pub floors: usize,
    /// It has the judge's own header and layout.
    pub is_own_form: bool,
    /// It has a name or a value that only this judge writes.
    pub is_own_literal: bool,
    /// It would be its judge's own literal, but for a value that may as well be an expected output.
    pub yields: bool,
    /// It can be read so on request, but nothing in the text suggests it.
    pub is_far_fetched: bool,
    /// It is the plain maze of 0 and 1, from an open corner to an open corner.
    pub is_classic: bool,
    /// It is a walk whose start and goal are open.
    pub is_open_walk: bool,
    /// The judge would never give it: an end is on a wall, say, or there is no source.
    pub is_implausible: bool,
    /// No cell is written as open floor, so blanks may be the floor.
    pub lacks_floor: bool,
}

impl<'a> Fit<'a> {
    /// Reads the header of `table` as the rule set `id` would.
    pub fn of_header(table: &Table<'a>, form: &Form, id: &'static str) -> Self {
        let (header, has_own_header) = (&table.header, table.header.has_form(form.header));
        let fields = match header.len() {
            _ if has_own_header => form.header,
            1 => SIDE,
            2 if form.header.is_empty() || form.has(Field::Side) => ROWS_COLS,
            _ => &[],
        };
        let is_own_form =
            table.has_layout(form.layout) && (has_own_header || form.layout == Layout::MapFile);
        let mut fit = Self { fields, is_own_form, ..Self::default() };
        if fields.is_empty() && table.has_header() {
            let (found, expected) = (header.len(), form.header_len());
            let detail = ErrorDetail::HeaderLength { found, expected, rules: id };
            // Two faults, so that a rule set with this header and one slip is nearer.
            fit.faults.add_many(2, detail, header.place());
        }
        fit
    }

    /// The same, and finds the board's size, and checks the rows against it.
    pub fn of_grid(table: &Table<'a>, form: &Form, id: &'static str) -> Self {
        let mut fit = Self::of_header(table, form, id);
        let found = table.rows().len();
        fit.floors = fit.stated(table, Field::Floors).unwrap_or(table.sheet.floors.max(1));
        (fit.rows, fit.cols) = (found / fit.floors.max(1), table.width);
        let Some((rows, cols)) = fit.stated(table, Field::Rows).zip(fit.stated(table, Field::Cols))
        else {
            fit.check_rows(table);
            return fit;
        };
        fit.check_size(table, [rows, cols, fit.floors]);
        let expected = rows.saturating_mul(fit.floors);
        // A program that reads token by token needs no line breaks.
        if found == 1 && expected.saturating_mul(cols) == table.cells().len() {
            (fit.rows, fit.cols) = (rows, cols);
            return fit;
        }
        if table.rows().iter().any(|row| row.width == cols) {
            fit.cols = cols;
        }
        fit.check_rows(table);
        if found != expected {
            fit.faults.add(ErrorDetail::RowCount { found, expected }, table.header.place());
        }
        if fit.cols != cols {
            let detail = ErrorDetail::ColumnCount { found: fit.cols, expected: cols };
            fit.faults.add(detail, table.header.place());
        }
        fit
    }

    /// The header's number for `field`.
    pub fn stated(&self, table: &Table, field: Field) -> Option<usize> {
        table.header.get(self.fields, field)
    }

    pub fn check_size(&mut self, table: &Table<'a>, sides: [usize; 3]) {
        match sides.into_iter().fold(1, usize::saturating_mul) {
            0 => self.faults.add(ErrorDetail::NoBoard, table.header.place()),
            1..=MAX_CELLS => {}
            _ => self.faults.add(ErrorDetail::MazeTooLarge, table.header.place()),
        }
    }

    fn check_rows(&mut self, table: &Table<'a>) {
        let (expected, [first, .., last]) = (self.cols, table.rows()) else { return };
        let mut ragged = table.rows().iter().filter(|row| row.width != expected);
        if let Some(row) = ragged.next() {
            let place = if table.is_array() { Place::At(row.text) } else { Place::Line(row.text) };
            self.faults.add_many(1 + ragged.count(), ragged_row(row, expected), place);
        }
        // `2 2` above joined rows is a header, even a wrong one, and never a row.
        if !first.is_joined && last.is_joined && expected == 2 && !table.has_header() {
            let detail = ErrorDetail::RaggedRow { found: 1, expected };
            self.faults.add_many(2, detail, Place::Line(first.text));
        }
    }

    /// Adds the cells whose code has no meaning. `allowed` lists those that have one.
    pub fn check_symbols(
        &mut self,
        table: &Table<'a>,
        is_known: impl Fn(u8) -> bool,
        allowed: impl FnOnce() -> String,
    ) {
        let unknown = || table.census.iter().filter(|it| !is_known(it.code));
        if let Some(first) = unknown().next() {
            self.unknown_cells = unknown().map(|it| it.count).sum();
            let detail = ErrorDetail::BadSymbol { symbol: String::new(), allowed: allowed() };
            self.faults.add_many(self.unknown_cells, detail, Place::Cell(first.first));
        }
    }
}

fn ragged_row(row: &Row, expected: usize) -> ErrorDetail {
    let characters = || tokens(row.text).map(|token| token.chars().count()).sum::<usize>();
    if row.width < expected && !row.text.contains("-1") && characters() == expected {
        return ErrorDetail::SplitRow;
    }
    ErrorDetail::RaggedRow { found: row.width, expected }
}
