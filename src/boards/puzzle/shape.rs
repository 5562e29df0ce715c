//! The geometry of a board, without its tiles.

use crate::boards::{Move, Order};

/// How many ways the blank can go: up, right, down and left, numbered in that order.
pub const DIRECTIONS: usize = 4;

/// The direction that undoes `direction`.
pub const fn opposite(direction: usize) -> usize {
    direction ^ 2
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
}

impl Shape {
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The row and column of `cell`.
    pub fn position(self, cell: u8) -> (usize, usize) {
        (usize::from(cell) / self.cols, usize::from(cell) % self.cols)
    }

    /// The cell one move from `cell`, if that is on the board.
    pub fn neighbour(self, cell: usize, step: Move) -> Option<usize> {
        let row = (cell / self.cols).checked_add_signed(step.rows.into())?;
        let col = (cell % self.cols).checked_add_signed(step.cols.into())?;
        (row < self.rows && col < self.cols).then_some(row * self.cols + col)
    }

    /// The cells next to each cell, by direction.
    pub fn neighbours(self) -> Vec<[Option<u8>; DIRECTIONS]> {
        let moves = Order::PUZZLE.moves();
        let around = |cell| moves.map(|step| self.neighbour(cell, step).map(|next| next as u8));
        (0..self.cells()).map(around).collect()
    }

    /// The reflection in a diagonal that passes through `cell`, if there is one.
    pub fn mirror_through(self, cell: u8) -> Option<Mirror> {
        let (row, col) = self.position(cell);
        let on_diagonal = self.rows == self.cols && (row == col || row + col + 1 == self.cols);
        on_diagonal.then_some(Mirror { side: self.cols as u8, rising: row != col })
    }
}

/// A reflection of a square board in one of its diagonals.
#[derive(Clone, Copy)]
pub struct Mirror {
    side: u8,
    /// The diagonal is the one from the bottom left to the top right.
    rising: bool,
}

impl Mirror {
    pub fn cell(self, cell: u8) -> u8 {
        let transposed = cell % self.side * self.side + cell / self.side;
        if self.rising { self.side * self.side - 1 - transposed } else { transposed }
    }

    /// What to XOR a direction with to get its image.
    pub fn turn(self) -> u8 {
        if self.rising { 1 } else { 3 }
    }
}
