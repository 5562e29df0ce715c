//! A table as a maze: its symbols, its markers and its budget.

use super::fault::Place;
use super::fit::Fit;
use super::{code, labels};
use crate::error::{ErrorDetail, InputError};
use crate::maze::{Cell, Goal, Grid, Origin, Shape};
use crate::maze::{Maze, MazeRules, Symbol};
use crate::text::chars::{DIGIT, RULER, until};
use crate::text::{Argument, Field, Layout};

/// The kind of cell that each code stands for. The start and the goal lie on open cells.
fn meanings(how: &MazeRules) -> [Option<Cell>; 256] {
    let mut meanings = [None; 256];
    for (text, symbol) in how.alphabet() {
        let cell = if let Symbol::Cell(cell) = symbol { cell } else { Cell::OPEN };
        meanings[usize::from(code::of(text.as_bytes()))] = Some(cell);
    }
    meanings
}

fn code_of(how: &MazeRules, symbol: Symbol) -> Option<u8> {
    Some(code::of(how.text_of(symbol)?.as_bytes()))
}

fn allowed(how: &MazeRules) -> String {
    let mut allowed = String::new();
    for (text, _) in how.alphabet() {
        allowed += if allowed.is_empty() { "" } else { " " };
        allowed += text;
    }
    allowed
}

pub fn check(fit: &mut Fit, how: &MazeRules) {
    let (table, form, meanings) = (fit.table, fit.rules.form(), meanings(how));
    let (rows, cols, floors) = fit.size;
    if fit.merits.flaws == 0 {
        fit.add_refusal(Shape::new(rows, cols, floors));
    }
    fit.check_symbols(&|code| meanings[usize::from(code)].is_some(), &|| allowed(how));
    fit.add_in_header(
        (form.has(Field::Side) && rows != cols).into(),
        ErrorDetail::NotSquare { rows, cols },
    );
    fit.add_in_header((floors > 1 && !form.has(Field::Floors)).into(), how.refuse("floors").detail);
    read_values(fit);
    check_markers(fit, how);

    let is_open = |cell: usize| {
        table.cells.get(cell).is_some_and(|&code| meanings[usize::from(code)] == Some(Cell::OPEN))
    };
    let corners = [0, table.cells.len().wrapping_sub(1)]
        .map(|corner| !how.has_implied_ends() || is_open(corner));
    let is_walk = how.mechanics.goal != Goal::Everywhere;
    let merits = &mut fit.merits;
    merits.is_open = is_walk && corners == [true; 2];
    merits.is_far_fetched |= form.layout == Layout::MapFile && !merits.is_own_form;
    if table.is_binary() {
        let is_one_open = code_of(how, Symbol::Cell(Cell::OPEN)) == Some(b'1');
        merits.is_classic = is_one_open && merits.is_open && table.header.len != 1;
        merits.is_far_fetched |=
            !is_walk && !merits.is_own_form || code_of(how, Symbol::Start) == Some(b'0');
    }
}

/// Takes the budget, the start and the goal from the header or the named value.
fn read_values(fit: &mut Fit) {
    let (table, form) = (fit.table, fit.rules.form());
    let own = form.named.as_ref().map(|(_, argument)| argument);
    fit.budget = fit.stated(Field::Budget);
    for (end, row, col) in
        [(0, Field::StartRow, Field::StartCol), (1, Field::GoalRow, Field::GoalCol)]
    {
        if let (Some(row), Some(col)) = (fit.stated(row), fit.stated(col)) {
            place_end(fit, end, row.wrapping_sub(1), col.wrapping_sub(1));
        }
    }
    // LeetCode's test cases give the value bare, after the array.
    match table.argument.or(own.map(|own| (own, table.sheet.margins[1]))) {
        Some((Argument::Budget(_), mut text)) if form.has_budget() => {
            fit.budget = fit.budget.or(labels::take_number(&mut text));
            // A bare number is more often the expected output.
            fit.merits.is_far_fetched = table.argument.is_none();
        }
        Some((Argument::Start(_), text)) if matches!(own, Some(Argument::Start(_))) => {
            // Past the `vec![` or `new int[] {`, to a number or its sign.
            let mut text = until(text, DIGIT | RULER).1;
            if let (Some(row), Some(col)) =
                (labels::take_number(&mut text), labels::take_number(&mut text))
            {
                place_end(fit, 0, row, col);
            }
        }
        unused => fit.merits.is_far_fetched = unused.is_some(),
    }
    fit.add_in_header((form.has_budget() && fit.budget.is_none()).into(), ErrorDetail::NoBudget);
}

fn place_end(fit: &mut Fit, end: usize, row: usize, col: usize) {
    let (rows, cols, _) = fit.size;
    let is_off = row >= rows || col >= cols;
    fit.add_in_header(
        is_off.into(),
        ErrorDetail::OffBoard { name: if end == 0 { "start" } else { "goal" } },
    );
    fit.ends[end % 2] = Some(if is_off { 0 } else { (row * cols + col) as u32 });
}

fn check_markers(fit: &mut Fit, how: &MazeRules) {
    let table = fit.table;
    let mut has_start = fit.ends[0].is_some() || how.has_implied_ends();
    for symbol in [Symbol::Start, Symbol::Goal, Symbol::Cell(Cell::EXIT), Symbol::Cell(Cell::LEVER)]
    {
        let Some(code) = code_of(how, symbol) else { continue };
        let count = table.census.count(code);
        has_start |= symbol == Symbol::Start;
        let missing = match symbol {
            Symbol::Start => ErrorDetail::NoStart,
            Symbol::Cell(Cell::LEVER) => ErrorDetail::NoLever,
            _ => ErrorDetail::NoGoal,
        };
        fit.add((count == 0).into(), missing, Place::Nowhere);
        if count > 1 && !matches!(symbol, Symbol::Cell(_)) {
            let place = table.place_of(last(table.cells, code) as usize);
            fit.add(count - 1, ErrorDetail::RepeatedMarker { symbol: String::new() }, place);
        }
    }
    fit.add(
        (how.mechanics.origin == Origin::Start && !has_start).into(),
        ErrorDetail::NoStart,
        Place::Nowhere,
    );
}

fn last(cells: &[u8], code: u8) -> u32 {
    cells.iter().rposition(|&it| it == code).unwrap_or(0) as u32
}

pub fn build(fit: &Fit, how: &'static MazeRules) -> Result<Maze, InputError> {
    let (codes, meanings) = (fit.table.cells, meanings(how));
    let mut grid = Grid::filled(Shape::new(fit.size.0, fit.size.1, fit.size.2)?, Cell::OPEN);
    for (cell, &code) in grid.cells_mut().iter_mut().zip(codes) {
        *cell = meanings[usize::from(code)].unwrap_or(Cell::OPEN);
    }
    let mut walk = Maze::draft(how, grid);
    let marked = |symbol| code_of(how, symbol).map(|code| last(codes, code));
    walk.start = marked(Symbol::Start).or(fit.ends[0]).or(walk.start);
    walk.goal = marked(Symbol::Goal).or(fit.ends[1]).or(walk.goal);
    walk.budget = fit.budget.map_or(walk.budget, |budget| budget as u32);
    Maze::new(how, walk)
}
