//! A table as a sliding board.

use super::code;
use super::fit::Fit;
use crate::error::{ErrorDetail, InputError};
use crate::puzzle::Board;
use crate::puzzle::Puzzle;
use crate::text::Layout;

pub fn check(fit: &mut Fit, judged: Option<(usize, usize)>) {
    let (table, count) = (fit.table, fit.table.cells.len());
    if fit.size.0 == 1 && !table.has_header() {
        let side = (1..=10).find(|side| side * side == count).unwrap_or(1);
        (fit.size.0, fit.size.1) =
            judged.filter(|(rows, cols)| rows * cols == count).unwrap_or((side, count / side));
        fit.merits.is_own_form = false;
    } else if judged.is_none() {
        fit.merits.is_own_form =
            table.has_layout(Layout::Spaced) || table.has_layout(Layout::Numbers);
    }
    let (rows, cols, _) = fit.size;
    fit.merits.is_far_fetched = judged.is_some_and(|size| size != (rows, cols));
    fit.add_refusal(Board::ordered(rows, cols));
    fit.check_symbols(&|code| code::tile(code).is_some(), &|| format!("0–{}", count.max(2) - 1));

    let repeats: usize = (b'0'..=b'9').map(|code| table.census.count(code).max(1) - 1).sum();
    if fit.merits.flaws > 0 {
        fit.merits.flaws += repeats;
        return;
    }
    let tiles = tiles(table.cells);
    if let Err(InputError { detail: cause, .. }) = Board::new(rows, cols, &tiles) {
        let culprit = match cause {
            ErrorDetail::RepeatedTile { repeated: tile, .. }
            | ErrorDetail::StrayTile { tile, .. } => tile,
            _ => 0,
        };
        let cell = tiles.iter().rposition(|&tile| tile == culprit).unwrap_or(0);
        fit.add(repeats.max(1), cause, table.place_of(cell));
    }
}

/// Where no blank is written, the highest number is the blank.
fn tiles(codes: &[u8]) -> Vec<usize> {
    let has_blank = codes.iter().any(|&code| code::tile(code) == Some(0));
    let mut tiles = Vec::new();
    for &code in codes {
        tiles.push(code::tile(code).filter(|&tile| has_blank || tile != codes.len()).unwrap_or(0));
    }
    tiles
}

pub fn build(fit: &Fit, rules: &'static crate::puzzle::PuzzleRules) -> Result<Puzzle, InputError> {
    Puzzle::new(rules, Board::new(fit.size.0, fit.size.1, &tiles(fit.table.cells))?, None)
}
