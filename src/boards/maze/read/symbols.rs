//! A judge's symbols in a table.

use crate::boards::maze::{Cell, MazeRules, Origin, Symbol};
use crate::error::ErrorDetail;
use crate::text::code::{self, Occurrence};
use crate::text::{Fit, Place, Table};

/// The kind of cell that each code stands for. The start and the goal lie on open cells.
pub struct Meanings([Option<Cell>; 256]);

impl Meanings {
    pub fn of(rules: &MazeRules) -> Self {
        let mut meanings = [None; 256];
        if let Some(highest) = rules.max_level {
            for code in 0..=u8::MAX {
                let level = code::value(code).filter(|&level| level <= highest.into());
                meanings[usize::from(code)] = level.map(|level| Cell::level(level as u8));
            }
        }
        for (text, symbol) in rules.alphabet() {
            let cell = if let Symbol::Cell(cell) = symbol { cell } else { Cell::OPEN };
            meanings[usize::from(code::of(text))] = Some(cell);
        }
        Self(meanings)
    }

    pub fn get(&self, code: u8) -> Option<Cell> {
        self.0[usize::from(code)]
    }

    pub fn cells(&self, codes: &[u8]) -> Vec<Cell> {
        let cells = self.0.map(|meaning| meaning.unwrap_or(Cell::OPEN));
        codes.iter().map(|&code| cells[usize::from(code)]).collect()
    }
}

/// The symbols, as a message lists them.
pub fn allowed(rules: &MazeRules) -> String {
    match rules.max_level {
        Some(highest) => format!("0–{highest}"),
        None => rules.alphabet().iter().map(|it| it.0).collect::<Vec<_>>().join(" "),
    }
}

pub fn find(rules: &MazeRules, table: &Table, symbol: Symbol) -> Option<Occurrence> {
    let code = code::of(rules.text_of(symbol)?);
    table.census.iter().find(|it| it.code == code).copied()
}

/// There must be one start and one goal, and an exit or a lever, where the rules have such symbols.
pub fn check_markers<'a>(
    rules: &MazeRules,
    table: &Table<'a>,
    fit: &mut Fit<'a>,
    is_start_named: bool,
) {
    for (symbol, missing) in [
        (Symbol::Start, ErrorDetail::NoStart),
        (Symbol::Goal, ErrorDetail::NoGoal),
        (Symbol::Cell(Cell::EXIT), ErrorDetail::NoGoal),
        (Symbol::Cell(Cell::LEVER), ErrorDetail::NoLever),
    ] {
        match find(rules, table, symbol) {
            None if rules.text_of(symbol).is_some() => add_missing(fit, missing),
            Some(found) if !matches!(symbol, Symbol::Cell(_)) => {
                let detail = ErrorDetail::RepeatedMarker { symbol: String::new() };
                fit.faults.add_many(found.count - 1, detail, Place::LastWithCode(found.code));
            }
            _ => {}
        }
    }
    let has_start =
        is_start_named || rules.has_implied_ends() || rules.text_of(Symbol::Start).is_some();
    if rules.mechanics.origin == Origin::Start && !has_start {
        add_missing(fit, ErrorDetail::NoStart);
    }
}

fn add_missing(fit: &mut Fit, missing: ErrorDetail) {
    fit.faults.add(missing, Place::Nowhere);
    fit.lacks_marker = true;
}
