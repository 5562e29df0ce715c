//! A table as a sliding board.

use super::{Board, Puzzle, PuzzleRules};
use crate::error::{ErrorDetail, InputError};
use crate::text::{Fit, Layout, Place, Table, code};

impl PuzzleRules {
    /// What its boards are written with, beside digits.
    pub fn characters(&self) -> String {
        code::PLACEHOLDERS.into()
    }

    pub fn parse<'a>(&self, table: &Table<'a>) -> Fit<'a> {
        let mut fit = Fit::of_grid(table, &self.form, self.id);
        let count = table.cells().len();
        if fit.rows == 1 && !table.has_header() {
            (fit.rows, fit.cols) = self.size_of_list(count);
            fit.is_own_form = false;
        } else if self.size.is_none() {
            fit.is_own_form = table.has_layout(Layout::Spaced) || table.has_layout(Layout::Numbers);
        }
        fit.is_far_fetched = self.size.is_some_and(|size| size != (fit.rows, fit.cols));
        if let Err(error) = Board::ordered(fit.rows, fit.cols) {
            fit.faults.add(error.detail, table.place());
        }
        let is_tile = |code| code::value_or_zero(code).is_some();
        fit.check_symbols(table, is_tile, || format!("0–{}", count.max(2) - 1));
        check_tiles(&mut fit, table);
        fit
    }

    pub fn build(&'static self, table: &Table) -> Result<Puzzle, InputError> {
        let fit = self.parse(table);
        Puzzle::new(self, Board::new(fit.rows, fit.cols, &tiles(table))?, None)
    }

    /// A flat list has the judge's size, or is a square.
    fn size_of_list(&self, count: usize) -> (usize, usize) {
        let side = (1..=Board::MAX_SIDE).find(|side| side * side == count).unwrap_or(1);
        self.size.filter(|(rows, cols)| rows * cols == count).unwrap_or((side, count / side))
    }
}

/// Each repeat of a tile or of the blank is a fault.
fn check_tiles<'a>(fit: &mut Fit<'a>, table: &Table<'a>) {
    let (mut blanks, mut repeats) = (0_usize, 0);
    for occurrence in table.census.iter() {
        match code::value_or_zero(occurrence.code) {
            Some(0) => blanks += occurrence.count,
            Some(_) => repeats += occurrence.count - 1,
            None => {}
        }
    }
    repeats += blanks.saturating_sub(1);
    // Where a third of the cells are repeats, it is some other board of numbers.
    fit.is_far_fetched |= repeats > 2 && 3 * repeats >= table.cells().len();
    if !fit.faults.is_empty() {
        fit.faults.count += repeats;
        return;
    }
    let tiles = tiles(table);
    let Err(InputError { detail, .. }) = Board::new(fit.rows, fit.cols, &tiles) else { return };
    let culprit = match &detail {
        ErrorDetail::RepeatedTile { repeated, .. } => repeated.parse().unwrap_or(0),
        ErrorDetail::StrayTile { tile, .. } => *tile,
        _ => 0,
    };
    let cell = tiles.iter().rposition(|&tile| tile == culprit).unwrap_or(0);
    let strays = tiles.iter().filter(|&&tile| tile > tiles.len()).count();
    fit.faults.add_many(repeats.max(strays).max(1), detail, Place::Cell(cell));
}

/// Where no blank is written, the highest number is the blank.
fn tiles(table: &Table) -> Vec<usize> {
    let mut tiles: Vec<usize> =
        table.cells().iter().filter_map(|&it| code::value_or_zero(it)).collect();
    if !tiles.contains(&0) {
        let highest = tiles.len();
        tiles.iter_mut().filter(|tile| **tile == highest).for_each(|tile| *tile = 0);
    }
    tiles
}
