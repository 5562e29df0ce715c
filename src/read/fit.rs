//! How well a table fits a rule set. Nothing is built until one fit is chosen.

use super::fault::{Fallible, Fault, Place};
use super::table::Table;
use super::{maze, puzzle};
use crate::error::{ErrorDetail, InputError};
use crate::maze::Shape;
use crate::registry::{Problem, Rules};
use crate::text::{Field, Layout};

const ROWS_COLS: &[&[Field]] = &[&[Field::Rows, Field::Cols]];
const SIDE: &[&[Field]] = &[&[Field::Side]];

/// What speaks for a reading.
#[derive(Clone, Copy, Default)]
pub struct Merits {
    /// How many things are wrong.
    pub flaws: usize,
    /// It can be read so on request, but nothing in the text suggests it.
    pub is_far_fetched: bool,
    /// The plain 0/1 maze, which comes before all else.
    pub is_classic: bool,
    /// It is written as the judge writes it.
    pub is_own_form: bool,
    /// A walk whose start and goal are open.
    pub is_open: bool,
}

pub struct Fit<'t, 'a> {
    pub table: &'t Table<'t, 'a>,
    pub rules: Rules,
    pub merits: Merits,
    /// What each number of the table's header stands for.
    fields: &'static [&'static [Field]],
    /// Rows, columns and floors.
    pub size: (usize, usize, usize),
    /// What the header or a named value gives.
    pub ends: [Option<u32>; 2],
    pub budget: Option<usize>,
    /// Finding a flaw's place takes time, so only the chosen fit does it, for its first flaw.
    is_chosen: bool,
    fault: Option<Box<Fault<'a>>>,
}

impl<'t, 'a> Fit<'t, 'a> {
    pub fn merits(table: &'t Table<'t, 'a>, rules: Rules) -> Merits {
        Self::new(table, rules, false).merits
    }

    pub fn build(table: &'t Table<'t, 'a>, rules: Rules) -> Fallible<'a, Problem> {
        let fit = Self::new(table, rules, true);
        if let Some(mut fault) = fit.fault {
            fault.flaws = fit.merits.flaws;
            return Err(fault);
        }
        let problem = match rules {
            Rules::Line(_) => return Err(Fault::no_board()),
            Rules::Maze(how) => maze::build(&fit, how).map(Problem::Maze),
            Rules::Puzzle(how) => puzzle::build(&fit, how).map(Problem::Puzzle),
        };
        problem.map_err(|error| Fault::new(error.detail, Place::Nowhere))
    }

    fn new(table: &'t Table<'t, 'a>, rules: Rules, is_chosen: bool) -> Self {
        let (header, own) = (&table.header, rules.form().header);
        let has_own_header = header.has_form(own);
        let fields = match header.len {
            _ if has_own_header => own,
            1 => SIDE,
            2 if own.is_empty() || rules.form().has(Field::Side) => ROWS_COLS,
            _ => &[],
        };
        let is_own_form = table.has_layout(rules.form().layout)
            && (has_own_header || rules.form().layout == Layout::MapFile);
        let merits = Merits { is_own_form, ..Merits::default() };
        let (size, ends) = ((0, 0, 1), [None; 2]);
        let mut fit =
            Self { table, rules, merits, fields, size, ends, budget: None, is_chosen, fault: None };
        if fields.is_empty() && table.has_header() {
            let expected = own.iter().map(|line| line.len()).sum();
            fit.add_in_header(
                2,
                ErrorDetail::HeaderLength { found: header.len, expected, rules: rules.id() },
            );
        }
        fit.measure();
        match rules {
            Rules::Line(_) => {}
            Rules::Maze(how) => maze::check(&mut fit, how),
            Rules::Puzzle(how) => puzzle::check(&mut fit, how.size),
        }
        fit
    }

    /// The header's number for `field`.
    pub fn stated(&self, field: Field) -> Option<usize> {
        let mut numbers = self.table.header.numbers.iter();
        for line in self.fields {
            for &known in *line {
                let number = numbers.next()?;
                if known == field
                    || known == Field::Side && matches!(field, Field::Rows | Field::Cols)
                {
                    return Some(*number);
                }
            }
        }
        None
    }

    /// Counts `weight` things as wrong.
    pub fn add(&mut self, weight: usize, cause: ErrorDetail, place: Place<'a>) {
        if self.is_first_flaw(weight) {
            self.fault = Some(Fault::new(cause, place));
        }
        self.merits.flaws += weight;
    }

    pub fn is_first_flaw(&self, weight: usize) -> bool {
        self.is_chosen && self.merits.flaws == 0 && weight > 0
    }

    pub fn add_in_header(&mut self, weight: usize, cause: ErrorDetail) {
        let header = &self.table.header;
        self.add(
            weight,
            cause,
            if header.len > 0 { Place::Line(header.text) } else { Place::Nowhere },
        );
    }

    /// Adds what a constructor refused.
    pub fn add_refusal<T>(&mut self, result: Result<T, InputError>) {
        if let Err(error) = result {
            self.add_in_header(1, error.detail);
        }
    }

    /// Finds the board's size, and checks the rows against each other and against the header.
    fn measure(&mut self) {
        let table = self.table;
        let floors = self.stated(Field::Floors).unwrap_or(table.sheet.floors.max(1));
        self.size = (table.rows.len() / floors.max(1), table.width, floors);
        let (Some(rows), Some(cols)) = (self.stated(Field::Rows), self.stated(Field::Cols)) else {
            return self.check_rows();
        };
        self.add_refusal(Shape::new(rows, cols, floors));
        let (found, expected) = (table.rows.len(), rows.wrapping_mul(floors));
        // A program that reads token by token needs no line breaks.
        if found == 1 && expected.wrapping_mul(cols) == table.cells.len() {
            self.size = (rows, cols, floors);
            return;
        }
        if table.rows.iter().any(|row| row.width == cols) {
            self.size.1 = cols;
        }
        self.check_rows();
        self.add_in_header((found != expected).into(), ErrorDetail::RowCount { found, expected });
        let (found, expected) = (self.size.1, cols);
        self.add_in_header(
            (found != expected).into(),
            ErrorDetail::ColumnCount { found, expected },
        );
    }

    fn check_rows(&mut self) {
        let (table, expected) = (self.table, self.size.1);
        let [first, .., last] = table.rows else { return };
        for row in table.rows.iter().filter(|row| row.width != expected) {
            let place = if table.is_array() { Place::At(row.text) } else { Place::Line(row.text) };
            self.add(1, ErrorDetail::RaggedRow { found: row.width, expected }, place);
        }
        // `2 2` above joined rows is a header, even a wrong one, and never a row.
        if !first.is_joined && last.is_joined && expected == 2 && !table.has_header() {
            self.add(2, ErrorDetail::RaggedRow { found: 1, expected }, Place::Line(first.text));
        }
    }

    /// Adds the cells whose code has no meaning here.
    pub fn check_symbols(&mut self, is_known: &dyn Fn(u8) -> bool, allowed: &dyn Fn() -> String) {
        let table = self.table;
        let count = (0..256)
            .map(|code| code as u8)
            .filter(|&code| !is_known(code))
            .map(|code| table.census.count(code))
            .sum();
        if self.is_first_flaw(count) {
            let place =
                table.place_of(table.cells.iter().take_while(|&&code| is_known(code)).count());
            self.fault = Some(Fault::new(
                ErrorDetail::BadSymbol { symbol: String::new(), allowed: allowed() },
                place,
            ));
        }
        self.merits.flaws += count;
    }
}
