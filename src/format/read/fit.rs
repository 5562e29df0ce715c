//! How well a table fits a rule set. Nothing is built until one fit is chosen.

use super::table::Table;
use super::{Fault, maze, puzzle};
use crate::error::{Cause, InputError};
use crate::format::tokens::excerpt;
use crate::grid::Shape;
use crate::problem::{Field, Kind, Layout, Problem, Rules};

const ROWS_COLS: &[&[Field]] = &[&[Field::Rows, Field::Cols]];
const SIDE: &[&[Field]] = &[&[Field::Side]];

pub struct Fit<'t, 'a> {
    pub table: &'t Table<'t, 'a>,
    pub rules: &'static Rules,
    /// What each number of the table's header stands for.
    fields: &'static [&'static [Field]],
    /// Rows, columns and floors.
    pub size: (usize, usize, usize),
    pub start: Option<u32>,
    pub goal: Option<u32>,
    pub budget: Option<u32>,
    /// How many things are wrong, and the one to report.
    pub flaws: usize,
    flaw: Option<Flaw<'a>>,
    /// It is written as the judge writes it.
    pub is_own_form: bool,
    /// A walk whose start and goal are open.
    pub is_open: bool,
    /// The plain 0/1 maze, which comes before all else.
    pub is_classic: bool,
    /// It can be read so on request, but nothing in the text suggests it.
    pub is_far_fetched: bool,
}

/// Finding a cell in the text takes time, so it is left until the flaw is reported.
pub enum Flaw<'a> {
    Fault(Fault<'a>),
    InCell(Cause, usize),
    Stray(usize),
}

impl<'t, 'a> Fit<'t, 'a> {
    pub fn new(table: &'t Table<'t, 'a>, rules: &'static Rules) -> Self {
        let (header, own) = (&table.header, rules.form.header);
        let takes_rows_cols = own.is_empty() || own == SIDE;
        let fields = match header.numbers.len() {
            _ if header.has_form(own) => own,
            1 => SIDE,
            2 if takes_rows_cols => ROWS_COLS,
            _ => &[],
        };
        let has_own_header = fields == own || rules.form.layout == Layout::MapFile;
        let mut fit = Self {
            table,
            rules,
            fields,
            size: (0, 0, 1),
            start: None,
            goal: None,
            budget: None,
            flaws: 0,
            flaw: None,
            is_own_form: has_own_header && table.has_layout(rules.form.layout),
            is_open: false,
            is_classic: false,
            is_far_fetched: false,
        };
        if fields.is_empty() && fit.has_header() {
            let expected = own.iter().map(|line| line.len()).sum();
            let cause =
                Cause::HeaderLength { found: header.numbers.len(), expected, rules: rules.id };
            fit.is_own_form = false;
            fit.add_in_header(2, cause);
        }
        fit.measure();
        match &rules.kind {
            Kind::Maze(how) => maze::check(&mut fit, how),
            Kind::Puzzle { size } => puzzle::check(&mut fit, *size),
        }
        fit
    }

    pub fn has_header(&self) -> bool {
        !self.table.header.numbers.is_empty()
    }

    pub fn has_plain_header(&self) -> bool {
        self.fields.is_empty() || self.fields == ROWS_COLS
    }

    /// The header's number for `field`.
    pub fn stated(&self, field: Field) -> Option<usize> {
        let index = self.fields.iter().copied().flatten().position(|&it| it == field)?;
        self.table.header.numbers.get(index).copied()
    }

    /// Counts `weight` things as wrong. The first flaw to be added is the one that is reported.
    pub fn add(&mut self, weight: usize, flaw: Flaw<'a>) {
        self.flaws += weight;
        if weight > 0 && self.flaw.is_none() {
            self.flaw = Some(flaw);
        }
    }

    pub fn add_in_header(&mut self, weight: usize, cause: Cause) {
        let text = Some(self.table.header.text).filter(|_| self.has_header());
        self.add(weight, Flaw::Fault(Fault { cause, text, has_column: false }));
    }

    /// Finds the board's size, and checks the rows against each other and against the header.
    fn measure(&mut self) {
        let table = self.table;
        let [rows, cols] =
            [Field::Rows, Field::Cols].map(|it| self.stated(it).or(self.stated(Field::Side)));
        let nested = table.sheet.frame.as_ref().map_or(1, |frame| frame.floors);
        let floors = self.stated(Field::Floors).unwrap_or(nested);
        self.size = (table.rows.len() / floors.max(1), table.width, floors);
        if let (Some(rows), Some(cols)) = (rows, cols) {
            match Shape::new(rows, cols, floors) {
                Err(error) => self.add_in_header(1, error.cause),
                // A program that reads token by token needs no line breaks.
                Ok(shape) if table.rows.len() == 1 && shape.len() == table.cells.len() => {
                    self.size = (rows, cols, floors);
                    return;
                }
                Ok(shape) if table.rows.len() == 1 && table.width < table.rows[0].width => {
                    let (found, expected) = (table.cells.len(), shape.len());
                    return self.add_in_header(2, Cause::CellCount { found, expected });
                }
                Ok(_) => {}
            }
        }
        self.check_rows(cols);
        if let (Some(rows), Some(cols)) = (rows, cols) {
            let (found, expected) = (table.rows.len(), rows.saturating_mul(floors));
            self.add_in_header((found != expected).into(), Cause::RowCount { found, expected });
            let (found, expected) = (self.size.1, cols);
            self.add_in_header((found != expected).into(), Cause::ColumnCount { found, expected });
        }
    }

    fn check_rows(&mut self, stated_cols: Option<usize>) {
        let rows = self.table.rows;
        let [first, .., last] = rows else { return };
        let is_met = |&cols: &usize| rows.iter().any(|row| row.width == cols);
        let expected = stated_cols.filter(is_met).unwrap_or(self.table.width);
        self.size.1 = expected;
        let mut ragged = rows.iter().filter(|row| row.width != expected);
        if let Some(row) = ragged.next() {
            let cause = Cause::RaggedRow { found: row.width, expected };
            let has_column = self.table.is_array();
            self.add(
                1 + ragged.count(),
                Flaw::Fault(Fault { cause, text: Some(row.text), has_column }),
            );
        }
        // `2 2` above joined rows is a header, even a wrong one, and never a row.
        let is_header_like = !first.is_joined && last.is_joined && last.width > 1;
        if is_header_like && !self.has_header() && self.rules.maze().is_some() {
            self.add(
                2,
                Flaw::Fault(Fault::on_line(Cause::RaggedRow { found: 1, expected }, first.text)),
            );
        }
    }

    /// Adds the cells whose code has no meaning here.
    pub fn check_symbols(&mut self, is_known: &dyn Fn(u8) -> bool) {
        let (mut count, mut first) = (0, usize::MAX);
        for (_, tally) in self.table.census.present().filter(|&(code, _)| !is_known(code)) {
            (count, first) = (count + tally.count, first.min(tally.first));
        }
        self.add(count, Flaw::Stray(first));
    }

    /// Lower is likelier. The order of the rule sets breaks ties.
    pub fn rank(&self) -> (usize, u8) {
        let is_like_own = self.rules.form.layout.is_array() == self.table.is_array();
        let merits = [
            !self.is_far_fetched,
            self.has_header(),
            self.is_classic,
            self.is_classic && is_like_own,
            self.is_own_form,
            self.is_open,
        ];
        (self.flaws, merits.iter().fold(0, |rank, &merit| 2 * rank + u8::from(!merit)))
    }

    pub fn fault(&self) -> Option<Fault<'a>> {
        Some(match self.flaw.as_ref()? {
            Flaw::Fault(fault) => fault.clone(),
            Flaw::InCell(cause, cell) => Fault::at(cause.clone(), self.table.text_of(*cell)),
            Flaw::Stray(cell) => {
                let text = self.table.text_of(*cell);
                let allowed =
                    self.rules.maze().map_or_else(|| puzzle::allowed(self), maze::allowed);
                Fault::at(Cause::BadSymbol { symbol: excerpt(text), allowed }, text)
            }
        })
    }

    pub fn build(&self) -> Result<Problem, InputError> {
        match self.rules.maze() {
            Some(how) => maze::build(self, how).map(Problem::Maze),
            None => puzzle::build(self).map(Problem::Puzzle),
        }
    }
}
