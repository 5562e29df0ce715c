//! A table as a sliding board.

use super::{Board, Puzzle, PuzzleRules};
use crate::error::{ErrorDetail, InputError};
use crate::text::chars::{PLACEHOLDERS, number};
use crate::text::{Fault, Fit, Likeness, Sheet, Table};

impl PuzzleRules {
    pub fn parse<'a>(&self, sheet: &Sheet<'a>, table: &Table<'a>) -> Fit<'a> {
        let mut fit = Fit::of_grid(sheet, table, &self.form, self.id);
        let count = table.cells.len();
        if fit.rows == 1 && !table.has_header() {
            (fit.rows, fit.cols) = self.size_of_list(count);
            fit.is_own_form = false;
        }
        fit.is_own_form &= self.judge.is_some();
        let size = Board::ordered(fit.rows, fit.cols).map(drop);
        if let Err(error) = &size {
            fit.faults.add(Fault::new(error.detail.clone(), table.place()));
        }
        fit.check_symbols(table, |text| tile(text).is_some(), || format!("0–{}", count.max(2) - 1));

        let mut different: Vec<usize> =
            table.symbols.iter().filter_map(|it| tile(it.text)).collect();
        different.sort_unstable();
        different.dedup();
        let repeats = count.saturating_sub(fit.unknown_cells + different.len());
        let strays = different.iter().filter(|&&tile| tile > count).count();
        match fit.faults.is_empty().then(|| wrong_tile(table, fit.rows, fit.cols)) {
            Some(None) => {}
            Some(Some(fault)) => fit.faults.add_many((repeats + strays).max(1), || fault),
            None => fit.faults.count += repeats,
        }
        fit.likeness = match repeats + fit.unknown_cells + strays {
            _ if self.size.is_some_and(|size| size != (fit.rows, fit.cols)) => Likeness::OnRequest,
            0 | 1 if size.is_ok() && (fit.faults.is_empty() || count > 4) => Likeness::Typical,
            // Where a third of the cells are wrong, it is some other board.
            wrong if 3 * wrong >= count => Likeness::OnRequest,
            _ => Likeness::Likely,
        };
        fit
    }

    pub fn build(&'static self, sheet: &Sheet, table: &Table) -> Result<Puzzle, InputError> {
        let fit = self.parse(sheet, table);
        Puzzle::new(self, Board::new(fit.rows, fit.cols, &tiles(table))?, None)
    }

    /// A flat list has the judge's size, or is a square.
    fn size_of_list(&self, count: usize) -> (usize, usize) {
        let side = (1..=Board::MAX_SIDE).find(|side| side * side == count).unwrap_or(1);
        self.size.filter(|(rows, cols)| rows * cols == count).unwrap_or((side, count / side))
    }
}

fn tile(text: &str) -> Option<usize> {
    number(text).or(PLACEHOLDERS.contains(&text).then_some(0))
}

/// Where no blank is written, the highest number is the blank.
fn tiles(table: &Table) -> Vec<usize> {
    let mut tiles: Vec<usize> =
        table.cells.iter().filter_map(|&it| tile(table.symbols[usize::from(it)].text)).collect();
    if !tiles.contains(&0) {
        let highest = tiles.len();
        tiles.iter_mut().filter(|tile| **tile == highest).for_each(|tile| *tile = 0);
    }
    tiles
}

/// The tile that is repeated or too high, as it was written, at its last place.
fn wrong_tile<'a>(table: &Table<'a>, rows: usize, cols: usize) -> Option<Fault<'a>> {
    let tiles = tiles(table);
    let mut detail = Board::new(rows, cols, &tiles).err()?.detail;
    let culprit = match &detail {
        ErrorDetail::RepeatedTile { repeated, .. } => number(repeated)?,
        ErrorDetail::StrayTile { tile, .. } => *tile,
        _ => return Some(Fault::new(detail, table.place())),
    };
    let cell = tiles.iter().rposition(|&tile| tile == culprit)?;
    let written = table.symbols[usize::from(table.cells[cell])].text;
    if let ErrorDetail::RepeatedTile { repeated, .. } = &mut detail {
        *repeated = written.into();
    }
    Some(Fault::new(detail, table.last_place(written)))
}
