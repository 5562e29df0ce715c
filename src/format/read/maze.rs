//! A table as a maze: its symbols, its markers and its budget.

use super::fit::{Fit, Flaw};
use super::{Fault, code, labels};
use crate::error::{Cause, InputError};
use crate::grid::{Cell, Goal, Grid, Origin, Shape};
use crate::problem::{Argument, Field, Layout, Maze, MazeRules, Symbol};

/// What each code stands for.
type Meanings = [Option<Symbol>; 256];

fn meanings(how: &MazeRules) -> Meanings {
    let mut meanings = [None; 256];
    for (text, symbol) in how.alphabet() {
        meanings[usize::from(code::of(text))] = Some(symbol);
    }
    meanings
}

pub fn allowed(how: &MazeRules) -> String {
    let mut allowed = String::new();
    for (text, _) in how.alphabet() {
        allowed += if allowed.is_empty() { "" } else { " " };
        allowed += text;
    }
    allowed
}

pub fn check(fit: &mut Fit, how: &MazeRules) {
    let (table, form, meanings) = (fit.table, &fit.rules.form, meanings(how));
    let (rows, cols, floors) = fit.size;
    if let Err(error) = Shape::new(rows, cols, floors) {
        fit.add_in_header(usize::from(fit.flaws == 0), error.cause);
    }
    fit.check_symbols(&|code| meanings[usize::from(code)].is_some());
    fit.add_in_header(
        (form.has(Field::Side) && rows != cols).into(),
        Cause::NotSquare { rows, cols },
    );
    fit.add_in_header(
        (floors > 1 && !form.has(Field::Floors)).into(),
        fit.rules.refuse("floors").cause,
    );
    let is_argument_used = read_values(fit);
    find_markers(fit, how);

    let meaning = |code: u8| meanings[usize::from(code)];
    let is_open = |cell: Option<u32>, corner: usize| {
        let code = table.cells.get(cell.map_or(corner, |cell| cell as usize));
        code.is_some_and(|&code| meaning(code) != Some(Symbol::Cell(Cell::WALL)))
    };
    let is_walk = how.mechanics.goal != Goal::Everywhere;
    let has_open_goal =
        how.mechanics.goal != Goal::Cell || is_open(fit.goal, table.cells.len().wrapping_sub(1));
    fit.is_open = is_walk && is_open(fit.start, 0) && has_open_goal;
    fit.is_far_fetched = !is_argument_used || form.layout == Layout::MapFile && !fit.is_own_form;
    if table.is_binary() {
        let is_one_open = meaning(b'1') == Some(Symbol::Cell(Cell::OPEN));
        fit.is_classic = is_one_open && fit.is_open && fit.has_plain_header();
        fit.is_far_fetched |= !is_walk && !fit.is_own_form || meaning(b'0') == Some(Symbol::Start);
    }
}

/// Takes the budget, the start and the goal from the header or the named value. False where the
/// text names a value that these rules have no use for.
fn read_values(fit: &mut Fit) -> bool {
    let (table, form) = (fit.table, &fit.rules.form);
    let cell = |fit: &Fit, row, col| {
        Some((fit.stated(row)?.wrapping_sub(1), fit.stated(col)?.wrapping_sub(1)))
    };
    let mut start = cell(fit, Field::StartRow, Field::StartCol);
    let goal = cell(fit, Field::GoalRow, Field::GoalCol);
    let mut budget = fit.stated(Field::Budget);

    // LeetCode's test cases give the value bare, after the array.
    let bare = form.named.map(|(_, argument)| (argument, table.sheet.margins[1]));
    let mut is_used = table.argument.is_none();
    if let Some((argument, text)) = table.argument.or(bare) {
        let is_own = form.named.is_some_and(|(_, own)| own == argument);
        match (argument, &labels::value(text)[..]) {
            (Argument::Budget(_), numbers) if form.has_budget() => {
                budget = budget.or(numbers.first().copied());
                // A bare number is more often the expected output.
                is_used = table.argument.is_some();
            }
            (Argument::Start(_), &[row, col, ..]) if is_own => {
                (start, is_used) = (Some((row, col)), true)
            }
            _ => is_used |= is_own,
        }
        // Rules that ignore a named value are never the likeliest, not even to report an error.
        fit.is_own_form &= is_own;
    }
    fit.budget = budget.map(|budget| budget as u32);
    fit.add_in_header((form.has_budget() && budget.is_none()).into(), Cause::NoBudget);
    let (rows, cols, _) = fit.size;
    [fit.start, fit.goal] = [("start", start), ("goal", goal)].map(|(name, cell)| {
        let (row, col) = cell?;
        let is_off = row >= rows || col >= cols;
        fit.add_in_header(is_off.into(), Cause::OffBoard { name });
        Some(if is_off { 0 } else { (row * cols + col) as u32 })
    });
    is_used
}

fn find_markers(fit: &mut Fit, how: &MazeRules) {
    let exit = Symbol::Cell(Cell::EXIT);
    let lever = Symbol::Cell(Cell::LEVER);
    for (symbol, missing) in [
        (Symbol::Start, Cause::NoStart),
        (Symbol::Goal, Cause::NoGoal),
        (exit, Cause::NoGoal),
        (lever, Cause::NoLever),
    ] {
        let Some(text) = how.text_of(symbol) else { continue };
        let tally = fit.table.census.tally(code::of(text));
        fit.add((tally.count == 0).into(), Flaw::Fault(missing.into()));
        match symbol {
            Symbol::Start => fit.start = Some(tally.first as u32),
            Symbol::Goal => fit.goal = Some(tally.first as u32),
            Symbol::Cell(_) => continue,
        }
        let repeat = Flaw::InCell(Cause::RepeatedMarker { symbol: text.into() }, tally.last);
        fit.add(tally.count.saturating_sub(1), repeat);
    }
    let lacks_start = how.mechanics.origin == Origin::Start && fit.start.is_none();
    fit.add(
        (lacks_start && !how.has_implied_ends(&fit.rules.form)).into(),
        Flaw::Fault(Fault::from(Cause::NoStart)),
    );
}

pub fn build(fit: &Fit, how: &MazeRules) -> Result<Maze, InputError> {
    let kinds = meanings(how).map(|meaning| match meaning {
        Some(Symbol::Cell(cell)) => cell,
        _ => Cell::OPEN,
    });
    let cells = fit.table.cells.iter().map(|&code| kinds[usize::from(code)]).collect();
    let (rows, cols, floors) = fit.size;
    let mut walk = Maze::draft(fit.rules, Grid::new(Shape::new(rows, cols, floors)?, cells)?)?;
    walk.start = fit.start.or(walk.start);
    walk.goal = fit.goal.or(walk.goal);
    walk.budget = fit.budget.unwrap_or(walk.budget);
    Maze::new(fit.rules, walk)
}
