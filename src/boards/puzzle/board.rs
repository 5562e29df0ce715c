//! A sliding board, and which boards it can become.

use super::shape::Shape;
use crate::boards::Move;
use crate::error::{ErrorDetail, InputError};

/// Every number below `rows * cols` once, row by row; 0 is the blank.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    cols: usize,
    tiles: Vec<u8>,
}

impl Board {
    pub const MAX_SIDE: usize = 10;

    #[cfg(feature = "scene")]
    pub fn from_bytes(rows: usize, cols: usize, tiles: &[u8]) -> Result<Self, InputError> {
        Self::new(rows, cols, &tiles.iter().map(|&tile| tile.into()).collect::<Vec<_>>())
    }

    pub fn new(rows: usize, cols: usize, tiles: &[usize]) -> Result<Self, InputError> {
        let count = Self::cell_count(rows, cols)?;
        if tiles.len() != count {
            return Err(ErrorDetail::CellCount { found: tiles.len(), expected: count }.into());
        }
        if let Some(missing) = (0..count).find(|tile| !tiles.contains(tile)) {
            let is_repeat = |&cell: &usize| tiles[..cell].contains(&tiles[cell]);
            return Err(InputError::from(match (0..count).find(is_repeat) {
                Some(cell) => {
                    ErrorDetail::RepeatedTile { repeated: tiles[cell].to_string(), missing }
                }
                None => ErrorDetail::StrayTile { tile: *tiles.iter().max().unwrap_or(&0), missing },
            }));
        }
        Ok(Self { cols, tiles: tiles.iter().map(|&tile| tile as u8).collect() })
    }

    /// 1, 2, 3 and so on, with the blank last.
    pub fn ordered(rows: usize, cols: usize) -> Result<Self, InputError> {
        let count = Self::cell_count(rows, cols)? as u8;
        Ok(Self { cols, tiles: (1..count).chain([0]).collect() })
    }

    fn cell_count(rows: usize, cols: usize) -> Result<usize, ErrorDetail> {
        if [rows, cols].iter().all(|side| (2..=Self::MAX_SIDE).contains(side)) {
            Ok(rows * cols)
        } else {
            Err(ErrorDetail::PuzzleSize { rows, cols })
        }
    }

    pub fn rows(&self) -> usize {
        self.tiles.len() / self.cols
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub(super) fn shape(&self) -> Shape {
        Shape { rows: self.rows(), cols: self.cols }
    }

    /// Whether every board of this shape can be solved optimally in seconds.
    pub fn is_always_tractable(&self) -> bool {
        self.tiles.len() <= 12 || (self.rows(), self.cols) == (4, 4)
    }

    /// The cell of each tile, the blank's first.
    pub(super) fn cells_by_tile(&self) -> Vec<u8> {
        let mut cells = vec![0; self.tiles.len()];
        for (cell, &tile) in (0..).zip(&self.tiles) {
            cells[usize::from(tile)] = cell;
        }
        cells
    }

    pub fn blank(&self) -> usize {
        self.tiles.iter().position(|&tile| tile == 0).expect("a board has a blank")
    }

    /// The cell one move from `cell`, if that is on the board.
    pub fn neighbour(&self, cell: usize, step: Move) -> Option<usize> {
        self.shape().neighbour(cell, step)
    }

    #[cfg(feature = "scene")]
    pub fn swap(&mut self, a: usize, b: usize) {
        self.tiles.swap(a, b);
    }

    /// Pushes the tiles from `cell` to the blank along, if the two share a row or a column.
    #[cfg(feature = "scene")]
    pub fn slide(&mut self, cell: usize) {
        let mut blank = self.blank();
        let stride = match (cell / self.cols == blank / self.cols, cell % self.cols) {
            (true, _) => 1,
            (false, col) if col == blank % self.cols => self.cols,
            _ => return,
        };
        while blank != cell {
            let next = if cell > blank { blank + stride } else { blank - stride };
            self.swap(blank, next);
            blank = next;
        }
    }

    /// The pairs of tiles, in reading order, that stand the other way round in `goal`.
    pub fn inversions(&self, goal: &Self) -> Vec<[u8; 2]> {
        let place = |tile: u8| goal.tiles.iter().position(|&other| other == tile);
        let mut pairs = Vec::new();
        for (cell, &first) in self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let later = self.tiles[cell..].iter().filter(|&&tile| tile != 0);
            pairs.extend(later.filter(|&&it| place(it) < place(first)).map(|&it| [first, it]));
        }
        pairs
    }

    /// The rows between the two blanks where they bear on parity: on an even width, a vertical
    /// move passes an odd number of tiles.
    pub fn parity_rows(&self, goal: &Self) -> Option<usize> {
        let rows = (self.blank() / self.cols).abs_diff(goal.blank() / self.cols);
        self.cols.is_multiple_of(2).then_some(rows)
    }

    pub fn can_reach(&self, goal: &Self) -> bool {
        (self.inversions(goal).len() + self.parity_rows(goal).unwrap_or(0)).is_multiple_of(2)
    }
}
