//! A table as the maze of one judge.

use super::list;
use super::values::Values;
use crate::boards::maze::{
    Cell, Goal, Grid, Maze, MazeRules, Mechanics, Origin, Passes, Shape, Symbol,
};
use crate::error::{ErrorDetail, InputError};
use crate::text::chars::number;
use crate::text::{Fault, Field, Fit, Layout, Likeness, MAX_SYMBOLS, Sheet, Table};

impl MazeRules {
    pub fn parse<'a>(&self, sheet: &Sheet<'a>, table: &Table<'a>) -> Fit<'a> {
        self.parse_with_values(sheet, table).0
    }

    pub fn build(&'static self, sheet: &Sheet, table: &Table) -> Result<Maze, InputError> {
        let (fit, values) = self.parse_with_values(sheet, table);
        let shape = Shape::new(fit.rows, fit.cols, fit.floors)?;
        let grid = if self.form.layout.is_table() {
            let mut kinds = [Cell::OPEN; MAX_SYMBOLS];
            for (kind, symbol) in kinds.iter_mut().zip(&table.symbols) {
                *kind = self.cell_of(symbol.text).unwrap_or(Cell::OPEN);
            }
            Grid::new(shape, table.cells.iter().map(|&it| kinds[usize::from(it)]).collect())?
        } else {
            list::grid(self, table, shape)
        };
        let mut walk = Maze::draft(self, grid);
        let marked = |symbol| Some(table.find(self.text_of(symbol)?)?.first as u32);
        walk.start = marked(Symbol::Start).or(values.start).or(walk.start);
        walk.goal = marked(Symbol::Goal).or(values.goal).or(walk.goal);
        walk.budget = values.budget.unwrap_or(walk.budget);
        Maze::new(self, walk)
    }

    /// The start and the goal lie on open cells.
    fn cell_of(&self, text: &str) -> Option<Cell> {
        if let Some(highest) = self.max_level {
            return number(text).filter(|&it| it <= highest.into()).map(|it| Cell::level(it as u8));
        }
        match self.alphabet().into_iter().find(|it| it.0 == text)?.1 {
            Symbol::Cell(cell) => Some(cell),
            Symbol::Start | Symbol::Goal => Some(Cell::OPEN),
        }
    }

    fn parse_with_values<'a>(&self, sheet: &Sheet<'a>, table: &Table<'a>) -> (Fit<'a>, Values) {
        if !self.form.layout.is_table() {
            let mut fit = list::parse(self, table);
            let values = Values::read(self, sheet, table, &mut fit);
            return (fit, values);
        }
        let mut fit = Fit::of_grid(sheet, table, &self.form, self.id);
        let allowed = || match self.max_level {
            Some(highest) => format!("0–{highest}"),
            None => self.alphabet().iter().map(|it| it.0).collect::<Vec<_>>().join(" "),
        };
        fit.check_symbols(table, |text| self.cell_of(text).is_some(), allowed);
        self.check_shape(table, &mut fit);
        let values = Values::read(self, sheet, table, &mut fit);
        self.check_markers(table, &mut fit, values.start.is_some());
        if fit.likeness == Likeness::Likely {
            fit.likeness = self.likeness(sheet, table, &fit, &values);
        }
        (fit, values)
    }

    fn check_shape<'a>(&self, table: &Table<'a>, fit: &mut Fit<'a>) {
        let (rows, cols) = (fit.rows, fit.cols);
        fit.is_own_form &= rows == cols || !self.form.is_square;
        if self.form.has(Field::Side) && rows != cols {
            fit.faults.add(Fault::new(ErrorDetail::NotSquare { rows, cols }, table.place()));
        }
        if fit.floors > 1 && !self.form.has(Field::Floors) {
            fit.faults.add(Fault::new(self.refuse("floors").detail, table.place()));
        }
    }

    /// There must be one start and one goal, and an exit or a lever, where the rules have them.
    fn check_markers<'a>(&self, table: &Table<'a>, fit: &mut Fit<'a>, is_start_named: bool) {
        let mut missing = Vec::new();
        for (symbol, detail) in [
            (Symbol::Start, ErrorDetail::NoStart),
            (Symbol::Goal, ErrorDetail::NoGoal),
            (Symbol::Cell(Cell::EXIT), ErrorDetail::NoGoal),
            (Symbol::Cell(Cell::LEVER), ErrorDetail::NoLever),
        ] {
            let Some(text) = self.text_of(symbol) else { continue };
            match table.find(text) {
                None => missing.push(detail),
                Some(_) if matches!(symbol, Symbol::Cell(_)) => {}
                Some(found) => fit.faults.add_many(found.count - 1, || {
                    Fault::new(
                        ErrorDetail::RepeatedMarker { symbol: text.into() },
                        table.last_place(text),
                    )
                }),
            }
        }
        // A marker that was mistyped or left out is one fault, which has been counted. A board
        // with nothing but walls and floor lacks more than one thing.
        let is_terrain = |text| matches!(self.cell_of(text), Some(Cell::OPEN | Cell::WALL));
        let weight =
            if table.symbols.len() <= 2 && table.symbols.iter().all(|it| is_terrain(it.text)) {
                2
            } else {
                1
            };
        for detail in missing.into_iter().skip((fit.faults.count == 1).into()) {
            fit.faults.add_many(weight, || detail.into());
        }
        let has_start =
            is_start_named || self.has_implied_ends() || self.text_of(Symbol::Start).is_some();
        if self.mechanics.origin == Origin::Start && !has_start {
            fit.faults.add(ErrorDetail::NoStart);
        }
    }

    fn likeness(&self, sheet: &Sheet, table: &Table, fit: &Fit, values: &Values) -> Likeness {
        let kinds: Vec<Cell> =
            table.symbols.iter().filter_map(|it| self.cell_of(it.text)).collect();
        let is_wall = |cell: usize| {
            let symbol = table.cells.get(cell).and_then(|&it| table.symbols.get(usize::from(it)));
            symbol.is_some_and(|it| self.cell_of(it.text) == Some(Cell::WALL))
        };
        let ends = match self.has_implied_ends() {
            true => [Some(0), table.cells.len().checked_sub(1)],
            false => [values.start, values.goal].map(|end| end.map(|cell| cell as usize)),
        };
        let is_pointless = ends.into_iter().flatten().any(is_wall)
            || self.mechanics.origin == Origin::Sources && !kinds.contains(&Cell::SOURCE)
            || self.mechanics.goal == Goal::AllKeys
                && !kinds.iter().any(|it| it.as_key().is_some())
            || self.passes == Some(Passes::Bridge) && !kinds.contains(&Cell::OPEN);
        let is_own_name =
            fit.is_own_form && self.form.variable.is_some() && sheet.name() == self.form.variable;
        let has_two_symbols = kinds.len() <= 2
            && table
                .symbols
                .iter()
                .all(|it| self.cell_of(it.text).is_none() || "01.#".contains(it.text));

        if self.form.layout == Layout::MapFile {
            if fit.is_own_form { Likeness::Signed } else { Likeness::OnRequest }
        } else if self.is_far_fetched(table, fit, &kinds) {
            Likeness::OnRequest
        } else if is_pointless {
            Likeness::Unlikely
        } else if is_own_name {
            Likeness::Signed
        } else if self.is_classic(table, fit) {
            Likeness::Typical
        } else if has_two_symbols {
            Likeness::Possible
        } else {
            Likeness::Likely
        }
    }

    /// Nearly any numbers are some costs or heights, and any 0 and 1 are some islands or sources.
    fn is_far_fetched(&self, table: &Table, fit: &Fit, kinds: &[Cell]) -> bool {
        let is_walk = self.mechanics.goal != Goal::Everywhere;
        let takes_anything = self.max_level.is_some() || table.is_binary() && !is_walk;
        takes_anything && !fit.is_own_form
            || table.is_binary() && self.text_of(Symbol::Start) == Some("0")
            // A height of 0 is more likely a puzzle's blank.
            || self.passes == Some(Passes::WaterLevels) && kinds.contains(&Cell::level(0))
    }

    /// The plain walk on 0 and 1, from corner to corner. On 1 it is known in any layout.
    fn is_classic(&self, table: &Table, fit: &Fit) -> bool {
        let is_plain_walk = self.mechanics == Mechanics::WALK && self.has_implied_ends();
        let is_board = table.has_header() || fit.rows > if table.is_refolded { 2 } else { 1 };
        is_plain_walk
            && match self.text_of(Symbol::Cell(Cell::OPEN)) {
                Some("1") => fit.is_own_form || is_board && table.header.len() != 1,
                Some("0") => fit.is_own_form,
                _ => false,
            }
    }
}
