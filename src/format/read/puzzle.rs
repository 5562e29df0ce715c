//! A table as a sliding board.

use super::code;
use super::fit::{Fit, Flaw};
use crate::error::{Cause, InputError};
use crate::problem::{Layout, Puzzle};
use crate::tiles::Board;

pub fn allowed(fit: &Fit) -> String {
    format!("0–{}", fit.table.cells.len().max(2) - 1)
}

pub fn check(fit: &mut Fit, judged: Option<(usize, usize)>) {
    let (table, count) = (fit.table, fit.table.cells.len());
    if fit.size.0 == 1 && !fit.has_header() {
        let square = (count.isqrt(), count.isqrt());
        let flat = judged.into_iter().chain([square]).find(|(rows, cols)| rows * cols == count);
        (fit.size.0, fit.size.1) = flat.unwrap_or((1, count));
        fit.is_own_form = false;
    } else if judged.is_none() {
        fit.is_own_form = table.has_layout(Layout::Spaced) || table.has_layout(Layout::Numbers);
    }
    let (rows, cols, floors) = fit.size;
    fit.is_far_fetched = judged.is_some_and(|size| size != (rows, cols));
    fit.add_in_header((floors > 1).into(), fit.rules.refuse("floors").cause);
    if let Err(error) = Board::ordered(rows, cols) {
        fit.add_in_header(1, error.cause);
    }
    fit.check_symbols(&|code| code::tile(code).is_some());

    let is_tile = |&(code, _): &(u8, _)| code::tile(code).is_some();
    let surplus: usize = table.census.present().filter(is_tile).map(|(_, it)| it.count - 1).sum();
    if fit.flaws > 0 {
        fit.flaws += surplus;
    } else if let Err(error) = board(fit) {
        let (Cause::RepeatedTile { repeated: tile, .. } | Cause::StrayTile { tile, .. }) =
            error.cause
        else {
            return fit.add_in_header(1, error.cause);
        };
        let cell = tiles(fit).iter().rposition(|&it| it == tile).unwrap_or(0);
        fit.add(surplus.max(1), Flaw::InCell(error.cause, cell));
    }
}

/// Where no blank is written, the highest number is the blank.
fn tiles(fit: &Fit) -> Vec<usize> {
    let mut tiles: Vec<usize> = fit.table.cells.iter().filter_map(|&it| code::tile(it)).collect();
    let count = tiles.len();
    if !tiles.contains(&0)
        && let Some(blank) = tiles.iter_mut().find(|tile| **tile == count)
    {
        *blank = 0;
    }
    tiles
}

fn board(fit: &Fit) -> Result<Board, InputError> {
    Board::new(fit.size.0, fit.size.1, &tiles(fit))
}

pub fn build(fit: &Fit) -> Result<Puzzle, InputError> {
    Puzzle::new(fit.rules, board(fit)?, None)
}
