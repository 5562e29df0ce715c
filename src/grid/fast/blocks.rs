//! A grid as blocks of 8 × 8 cells, one machine word each.

use crate::grid::{Cell, Grid};

/// The cells along one side of a block.
pub const SIDE: usize = 8;

/// A set of cells, ringed by empty blocks so that no step needs an edge test.
///
/// Byte `x` of a block is its column `x`, and bit `y` of that byte is its row `y`.
pub struct Blocks {
    /// The blocks, row by row.
    pub words: Vec<u64>,
    /// The blocks in a row.
    pub width: usize,
}

impl Blocks {
    /// The open cells of a grid that is all floor and wall, moved down by `top` and right by
    /// `left`. Both are at least [`SIDE`].
    pub fn pack(grid: &Grid, top: usize, left: usize) -> Self {
        let (rows, cols) = (grid.shape().rows, grid.shape().cols);
        let width = ((left + cols).div_ceil(SIDE) + 1).next_multiple_of(4);
        let mut words = vec![0; width * ((top + rows).div_ceil(SIDE) + 1)];
        let mut line = vec![Cell::WALL; width * SIDE];
        for (y, row) in (top..).zip(grid.cells().chunks_exact(cols)) {
            line[left..][..cols].copy_from_slice(row);
            // Eight cells of a row, read as one word, are already the top row of a block.
            let (blocks, shift) = (words[y / SIDE * width..].as_chunks_mut().0, y % SIDE);
            for (blocks, cells) in blocks.iter_mut().zip(line.as_chunks().0) {
                let ([a, b, c, d], [e, f, g, h]) = (*blocks, Cell::words(cells));
                *blocks = [a | e << shift, b | f << shift, c | g << shift, d | h << shift];
            }
        }
        Self { words, width }
    }

    /// The index of the block that holds the cell at `y`, `x`, and the cell's bit in it.
    #[inline(always)]
    pub fn locate(&self, y: usize, x: usize) -> (usize, u64) {
        (y / SIDE * self.width + x / SIDE, 1 << (x % SIDE * SIDE + y % SIDE))
    }
}

/// Mirrors a block in its main diagonal, so that its bytes are rows.
pub fn transpose(block: u64) -> u64 {
    let swap = |block: u64, mask: u64, shift: u32| {
        let differences = (block ^ (block >> shift)) & mask;
        block ^ differences ^ (differences << shift)
    };
    swap(swap(swap(block, 0x00aa_00aa_00aa_00aa, 7), 0x0000_cccc_0000_cccc, 14), 0xf0f0_f0f0, 28)
}
