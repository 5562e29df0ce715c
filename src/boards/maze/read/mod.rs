//! A maze from text: a table in its judge's symbols, a list of cells, or a drawing in any symbols.

mod ends;
mod list;
mod numbers;
mod roles;
mod rooms;
mod sketch;
mod symbols;
mod values;

pub use ends::{LEAST_WALLED_SIDE, doorways};
pub use roles::GivenRoles;
pub use sketch::{Likeness, Sketch, SymbolUse};

use super::{Cell, Goal, Grid, Maze, MazeRules, Origin, Passes, Promise, Shape, Symbol, passes};
use crate::error::{ErrorDetail, InputError};
use crate::text::{Field, Fit, Layout, Place, Table};
use symbols::Meanings;
use values::Values;

impl MazeRules {
    /// What its boards are written with.
    pub fn characters(&self) -> String {
        self.alphabet().into_iter().map(|(text, _)| text).collect()
    }

    pub fn parse<'a>(&self, table: &Table<'a>) -> Fit<'a> {
        self.parse_with_values(table).0
    }

    pub fn build(&'static self, table: &Table) -> Result<Maze, InputError> {
        let (fit, values) = self.parse_with_values(table);
        let shape = Shape::new(fit.rows, fit.cols, fit.floors)?;
        let grid = match self.form.layout.is_table() {
            true => Grid::new(shape, Meanings::of(self).cells(table.cells()))?,
            false => list::grid(self, table, shape),
        };
        let mut walk = Maze::draft(self, grid);
        let marked = |symbol| Some(symbols::find(self, table, symbol)?.first as u32);
        walk.start = marked(Symbol::Start).or(values.start).or(walk.start);
        walk.goal = marked(Symbol::Goal).or(values.goal).or(walk.goal);
        walk.budget = values.budget.unwrap_or(walk.budget);
        Maze::new(self, walk)
    }

    /// Whether a board that parses is no larger than the judge's, and has the islands that it promises.
    pub fn is_within_bounds(&'static self, table: &Table, fit: &Fit) -> bool {
        let bounds = &self.bounds;
        let islands = || self.build(table).map_or(0, |maze| passes::islands(maze.walk()).len());
        fit.rows.max(fit.cols) <= bounds.sides.1
            && fit.rows * fit.cols <= bounds.max_cells
            && (!bounds.has(Promise::TwoIslands) || islands() == 2)
            && (!bounds.has(Promise::SeveralIslands) || islands() >= 2)
    }

    fn parse_with_values<'a>(&self, table: &Table<'a>) -> (Fit<'a>, Values) {
        if !self.form.layout.is_table() {
            let mut fit = list::parse(self, table);
            let values = Values::read(self, table, &mut fit);
            return (fit, values);
        }
        let (mut fit, meanings) = (Fit::of_grid(table, &self.form, self.id), Meanings::of(self));
        if fit.faults.is_empty() {
            fit.check_size(table, [fit.rows, fit.cols, fit.floors]);
        }
        fit.check_symbols(table, |code| meanings.get(code).is_some(), || symbols::allowed(self));
        self.check_shape(table, &mut fit);
        let values = Values::read(self, table, &mut fit);
        symbols::check_markers(self, table, &mut fit, values.start.is_some());
        if fit.faults.is_empty()
            && fit.rows == table.rows().len()
            && !table.has_header()
            && let Some(second) = table.second_block()
        {
            fit.faults.add(ErrorDetail::ManyBoards, Place::Line(second));
        }
        self.describe(table, &mut fit, &meanings, &values);
        (fit, values)
    }

    fn check_shape<'a>(&self, table: &Table<'a>, fit: &mut Fit<'a>) {
        let (rows, cols) = (fit.rows, fit.cols);
        if self.form.has(Field::Side) && rows != cols {
            fit.faults.add(ErrorDetail::NotSquare { rows, cols }, table.place());
        }
        if fit.floors > 1 && !self.form.has(Field::Floors) {
            fit.faults.add(self.refuse("floors").detail, table.place());
        }
    }

    /// Notes what speaks for these rules, and against them.
    fn describe(&self, table: &Table, fit: &mut Fit, meanings: &Meanings, values: &Values) {
        let has = |kind| table.census.iter().any(|it| meanings.get(it.code) == Some(kind));
        let is_open = |cell: usize| {
            let kind = table.cells().get(cell).and_then(|&code| meanings.get(code));
            kind.is_some_and(|kind| kind != Cell::WALL)
        };
        let is_walk = self.mechanics.goal != Goal::Everywhere;
        let is_map = self.form.layout == Layout::MapFile;
        let corners = [0, table.cells().len().wrapping_sub(1)];
        fit.is_open_walk =
            is_walk && (!self.has_implied_ends() || corners.into_iter().all(is_open));
        fit.lacks_floor = !table.census.is_numeric() && !has(Cell::OPEN) && has(Cell::WALL);
        fit.is_far_fetched |= is_map && !fit.is_own_form;
        if table.census.is_binary() {
            let is_one_open = self.text_of(Symbol::Cell(Cell::OPEN)) == Some("1");
            fit.is_classic = is_one_open && fit.is_open_walk && table.header.len() != 1;
            fit.is_far_fetched |=
                !is_walk && !fit.is_own_form || self.text_of(Symbol::Start) == Some("0");
        }
        // A height of 0 is more likely a puzzle's blank.
        fit.is_far_fetched |= self.passes == Some(Passes::WaterLevels) && has(Cell::level(0));

        let is_misshapen = self.form.is_square && fit.rows != fit.cols;
        fit.is_own_form &= !(is_misshapen && self.form.is_last_resort);
        let name = table.array_name().filter(|_| self.form.variable.is_some());
        fit.is_implausible = is_misshapen
            || is_walk && !is_map && !fit.is_open_walk
            || [values.start, values.goal].into_iter().flatten().any(|it| !is_open(it as usize))
            || self.mechanics.origin == Origin::Sources && !has(Cell::SOURCE)
            || self.passes == Some(Passes::Bridge) && !has(Cell::OPEN)
            || name.is_some() && name != self.form.variable;
        fit.is_own_literal |= name.is_some() && fit.is_own_form && !fit.is_implausible;
    }
}
