//! A grid as blocks of 8 × 8 cells, one machine word each.

use crate::boards::maze::strip::{STRIP, Strip};
use crate::boards::maze::{Cell, Grid};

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
    /// `left`. Both are at least one block, and less than two.
    pub fn pack(grid: &Grid, top: usize, left: usize) -> Self {
        let (rows, cols) = (grid.shape().rows, grid.shape().cols);
        let (indent, end) = (left - SIDE, left + cols);
        let width = (indent + cols).next_multiple_of(STRIP) / SIDE + 2;
        let mut words = vec![0; width * ((top + rows).div_ceil(SIDE) + 1)];
        for band in 1..(top + rows).div_ceil(SIDE) {
            let blocks = &mut words[band * width..][..width];
            for (strip, blocks) in blocks[1..].as_chunks_mut().0.iter_mut().enumerate() {
                // Eight cells of a row, read as one word, are already the top row of a block.
                let mut columns = Strip::EMPTY;
                for y in (band * SIDE..(band + 1) * SIDE).rev() {
                    let row = y.wrapping_sub(top);
                    let first =
                        row.wrapping_mul(cols).wrapping_add(strip * STRIP).wrapping_sub(indent);
                    columns = match grid.cells().get(first..).and_then(<[_]>::first_chunk) {
                        _ if row >= rows => columns.merge(1, &[Cell::WALL; STRIP]),
                        Some(cells) => columns.merge(1, cells),
                        None => columns.merge(1, &overhang(grid, first)),
                    };
                }
                *blocks = columns.words();
            }
            // The outer strips ran on into other rows.
            blocks[1] &= u64::MAX << (indent * SIDE);
            blocks[end / SIDE] &= !(u64::MAX << (end % SIDE * SIDE));
            blocks[end / SIDE + 1..].fill(0);
        }
        Self { words, width }
    }

    /// The index of the block that holds the cell at `y`, `x`, and the cell's bit in it.
    #[inline(always)]
    pub fn locate(&self, y: usize, x: usize) -> (usize, u64) {
        (y / SIDE * self.width + x / SIDE, 1 << (x % SIDE * SIDE + y % SIDE))
    }
}

/// A strip that begins before the first cell, wrapping, or ends after the last.
#[cold]
fn overhang(grid: &Grid, first: usize) -> [Cell; STRIP] {
    std::array::from_fn(|at| *grid.cells().get(first.wrapping_add(at)).unwrap_or(&Cell::WALL))
}

/// Mirrors a block in its main diagonal, so that its bytes are rows.
pub fn transpose(block: u64) -> u64 {
    let swap = |block: u64, mask: u64, shift: u32| {
        let differences = (block ^ (block >> shift)) & mask;
        block ^ differences ^ (differences << shift)
    };
    swap(swap(swap(block, 0x00aa_00aa_00aa_00aa, 7), 0x0000_cccc_0000_cccc, 14), 0xf0f0_f0f0, 28)
}
