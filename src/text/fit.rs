//! What a rule set makes of a table.

use super::chars::excerpt;
use super::table::ragged_row;
use super::{BLANK_CELL, Fault, Faults, Field, Form, Layout, MAX_CELLS, Place, Sheet, Table};
use crate::error::ErrorDetail;

const ROWS_COLS: &[&[Field]] = &[&[Field::Rows, Field::Cols]];
const SIDE: &[&[Field]] = &[&[Field::Side]];

/// How much the board itself, whatever its layout, speaks for a rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// The text can be read so, but only if these rules are named.
    OnRequest,
    /// Nobody would ask this about the board: its start is on a wall, say.
    Unlikely,
    /// Two symbols, which many rule sets share.
    Possible,
    #[default]
    Likely,
    /// A maze of 0 and 1 with open corners, or tiles that all differ.
    Typical,
    /// It has a name or an argument that only this judge writes.
    Signed,
}

#[derive(Clone, Default)]
pub struct Fit<'a> {
    pub faults: Faults<'a>,
    /// How many of the faults are cells whose symbol has no meaning.
    pub unknown_cells: usize,
    /// What each number of the header stands for.
    pub fields: &'static [&'static [Field]],
    pub rows: usize,
    pub cols: usize,
    pub floors: usize,
    /// It has the judge's own header and layout.
    pub is_own_form: bool,
    pub likeness: Likeness,
    /// The value beside the board that it uses, such as `k = 1`.
    pub argument: Option<&'a str>,
}

impl<'a> Fit<'a> {
    /// For a table that `cases` has read by the form's own header.
    pub fn of_header(form: &Form) -> Self {
        Self { fields: form.header, is_own_form: true, floors: 1, ..Self::default() }
    }

    /// Reads the header as the rule set `id` would, and checks the rows against it.
    pub fn of_grid(sheet: &Sheet<'a>, table: &Table<'a>, form: &Form, id: &'static str) -> Self {
        let (header, has_own_header) = (&table.header, table.header.has_form(form.header));
        let fields = match header.len() {
            _ if has_own_header => form.header,
            1 => SIDE,
            2 if form.header.is_empty() || form.has(Field::Side) => ROWS_COLS,
            _ => &[],
        };
        let is_own_form = match sheet.layout {
            Some(Layout::MapFile) => form.layout == Layout::MapFile,
            Some(layout) => layout == form.layout && has_own_header && sheet.is_json,
            None => {
                table.has_layout(form.layout)
                    && has_own_header
                    && (table.has_header() || !table.is_refolded)
            }
        };
        let mut fit = Self { fields, is_own_form, ..Self::default() };
        if fields.is_empty() && table.has_header() {
            let (found, expected) = (header.len(), form.header_len());
            fit.faults.add(Fault::new(
                ErrorDetail::HeaderLength { found, expected, rules: id },
                table.place(),
            ));
        }
        fit.floors = fit.stated(table, Field::Floors).unwrap_or(sheet.floors.max(1));
        fit.check_rows(sheet, table);
        fit
    }

    /// The header's number for `field`.
    pub fn stated(&self, table: &Table, field: Field) -> Option<usize> {
        table.header.get(self.fields, field).map(|it| it.0)
    }

    pub fn check_size(&mut self, table: &Table<'a>, sides: [usize; 3]) {
        match sides.into_iter().fold(1, usize::saturating_mul) {
            0 => self.faults.add(Fault::new(ErrorDetail::NoBoard, table.place())),
            1..=MAX_CELLS => {}
            _ => self.faults.add(Fault::new(ErrorDetail::MazeTooLarge, table.place())),
        }
    }

    fn check_rows(&mut self, sheet: &Sheet<'a>, table: &Table<'a>) {
        let found = table.rows.len();
        (self.rows, self.cols) = (found / self.floors.max(1), table.cols);
        let stated =
            table.header.get(self.fields, Field::Rows).zip(self.stated(table, Field::Cols));
        let ((rows, line), cols) =
            stated.unwrap_or(((self.rows, table.rows.first().unwrap_or(&"")), self.cols));
        match table.fault.clone() {
            Some(fault) => self.faults.add(fault),
            None => self.check_size(table, [rows, cols, self.floors]),
        }
        if !self.faults.is_empty() && rows.min(cols) > 0 {
            return;
        }
        let expected = rows.saturating_mul(self.floors);
        // A program that reads token by token needs no line breaks.
        if found == 1 && expected.saturating_mul(cols) == table.cells.len() {
            (self.rows, self.cols) = (rows, cols);
            return;
        }
        if table.has_row_of(cols) {
            self.cols = cols;
        }
        if let Some(second) = table.second_board.filter(|_| stated.is_none() || found > expected) {
            self.faults.add(Fault::on_line(ErrorDetail::ManyBoards, second));
            return;
        }
        self.faults.append(table.ragged_rows(self.cols, sheet.is_array()));
        if found != expected {
            self.faults.add(Fault::on_line(ErrorDetail::RowCount { found, expected }, line));
        }
        // Sides that are swapped are one slip.
        if self.cols != cols && (found, self.cols) != (cols, expected) {
            self.faults.add(Fault::on_line(
                ErrorDetail::ColumnCount { found: self.cols, expected: cols },
                line,
            ));
        }
    }

    /// Adds the cells whose symbol has no meaning. `allowed` lists those that have one.
    pub fn check_symbols(
        &mut self,
        table: &Table<'a>,
        is_known: impl Fn(&str) -> bool,
        allowed: impl FnOnce() -> String,
    ) {
        let unknown = || table.symbols.iter().filter(|it| !is_known(it.text));
        let Some(first) = unknown().next() else { return };
        self.unknown_cells = unknown().map(|it| it.count).sum();
        self.faults.add_many(self.unknown_cells, || match first.place {
            Place::Line(row) if first.text == BLANK_CELL => {
                Fault::on_line(ragged_row(row, super::chars::tokens(row).count(), self.cols), row)
            }
            place => Fault::new(
                ErrorDetail::BadSymbol { symbol: excerpt(first.text), allowed: allowed() },
                place,
            ),
        });
    }
}
