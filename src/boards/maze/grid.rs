//! A box of cells.

use super::Cell;
use super::strip::Strip;
use crate::error::{ErrorDetail, InputError};

/// A size within the limits. Cells are numbered `(floor * rows + row) * cols + col`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
    pub floors: usize,
}

impl Shape {
    /// The side of the largest square board. One side may be longer where the other is shorter.
    pub const MAX_SIDE: usize = Self::MAX_CELLS.isqrt();
    pub const MAX_CELLS: usize = crate::text::MAX_CELLS;

    pub fn new(rows: usize, cols: usize, floors: usize) -> Result<Self, InputError> {
        match rows.saturating_mul(cols).saturating_mul(floors) {
            0 => Err(ErrorDetail::NoBoard.into()),
            1..=Self::MAX_CELLS => Ok(Self { rows, cols, floors }),
            _ => Err(ErrorDetail::MazeTooLarge.into()),
        }
    }

    pub fn longest_side(self) -> usize {
        self.rows.max(self.cols).max(self.floors)
    }

    pub fn len(self) -> usize {
        self.rows * self.cols * self.floors
    }

    /// The number of a cell on the lowest floor, if it is on the board.
    pub fn index(self, row: usize, col: usize) -> Option<u32> {
        (row < self.rows && col < self.cols).then(|| (row * self.cols + col) as u32)
    }

    /// A cell's row and column within its floor.
    pub fn position(self, cell: u32) -> (usize, usize) {
        (cell as usize / self.cols % self.rows, cell as usize % self.cols)
    }

    #[cfg(any(feature = "page", feature = "check"))]
    pub fn floor(self, cell: u32) -> usize {
        cell as usize / (self.rows * self.cols)
    }

    pub fn is_on_border(self, cell: u32) -> bool {
        let (row, col) = self.position(cell);
        row == 0 || col == 0 || row + 1 == self.rows || col + 1 == self.cols
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    shape: Shape,
    cells: Vec<Cell>,
}

impl Grid {
    pub fn new(shape: Shape, cells: Vec<Cell>) -> Result<Self, InputError> {
        if cells.len() != shape.len() {
            return Err(ErrorDetail::CellCount { found: cells.len(), expected: shape.len() }.into());
        }
        Ok(Self { shape, cells })
    }

    pub fn from_codes(shape: Shape, codes: Vec<u8>) -> Result<Self, InputError> {
        Self::new(shape, codes.into_iter().map(Cell::from_code).collect())
    }

    pub fn filled(shape: Shape, cell: Cell) -> Self {
        Self { shape, cells: vec![cell; shape.len()] }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[cfg(feature = "wasm")]
    pub fn into_codes(self) -> Vec<u8> {
        self.cells.into_iter().map(Cell::code).collect()
    }

    pub fn cells_mut(&mut self) -> &mut [Cell] {
        &mut self.cells
    }

    pub fn at(&self, cell: u32) -> Cell {
        self.cells[cell as usize]
    }

    /// Whether every cell is a wall or open, as on most boards.
    pub fn is_bare(&self) -> bool {
        let (strips, rest) = self.cells.as_chunks();
        let merged = strips.iter().fold(Strip::EMPTY, |merged, cells| merged.merge(0, cells));
        let bytes = merged.words().into_iter().flat_map(u64::to_le_bytes);
        bytes.chain(rest.iter().map(|cell| cell.code())).all(|bits| bits <= Cell::OPEN.code())
    }

    /// Whether it has a cell of this kind, which is neither a wall nor open.
    pub fn contains(&self, kind: Cell) -> bool {
        !self.is_bare() && self.cells.contains(&kind)
    }

    pub fn replace(&mut self, old: Cell, new: Cell) {
        self.cells.iter_mut().filter(|cell| **cell == old).for_each(|cell| *cell = new);
    }

    /// The numbers of the cells of one kind, in reading order.
    pub fn find(&self, kind: Cell) -> impl DoubleEndedIterator<Item = u32> {
        (0..self.cells.len() as u32).filter(move |&cell| self.at(cell) == kind)
    }
}
