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
    pub const MAX_SIDE: usize = 4096;

    pub fn new(rows: usize, cols: usize, floors: usize) -> Result<Self, InputError> {
        let sides = [rows, cols, floors];
        if sides.contains(&0) {
            return Err(ErrorDetail::NoBoard.into());
        }
        let is_too_long = sides.iter().any(|&side| side > Self::MAX_SIDE);
        if is_too_long || rows * cols > Self::MAX_SIDE * Self::MAX_SIDE / floors {
            return Err(ErrorDetail::MazeTooLarge.into());
        }
        Ok(Self { rows, cols, floors })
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

    /// The numbers of the cells of one kind, in reading order.
    pub fn find(&self, kind: Cell) -> impl DoubleEndedIterator<Item = u32> {
        (0..self.cells.len() as u32).filter(move |&cell| self.at(cell) == kind)
    }

    /// The same drawing in another size: cut off, or extended with open cells.
    pub fn resized(&self, shape: Shape) -> Self {
        let mut resized = Self::filled(shape, Cell::OPEN);
        let kept_cols = shape.cols.min(self.shape.cols);
        for floor in 0..shape.floors.min(self.shape.floors) {
            for row in 0..shape.rows.min(self.shape.rows) {
                let first = |shape: Shape| (floor * shape.rows + row) * shape.cols;
                resized.cells[first(shape)..][..kept_cols]
                    .copy_from_slice(&self.cells[first(self.shape)..][..kept_cols]);
            }
        }
        resized
    }
}
