//! Sixty-four cells at a time. A build for size neither unrolls nor vectorises a loop by itself.

use super::Cell;

/// The cells in a strip.
pub const STRIP: usize = 64;

/// A byte for each cell.
#[derive(Clone, Copy)]
pub struct Strip([vector::Vector; 4]);

impl Strip {
    pub const EMPTY: Self = Self([vector::EMPTY; 4]);

    /// Moves the bits of every byte up by `shift`, which must lose none, and adds those of `cells`.
    #[inline(always)]
    pub fn merge(self, shift: u32, cells: &[Cell; STRIP]) -> Self {
        let merge = |at: usize| vector::merge(self.0[at], shift, cells.as_chunks().0[at]);
        Self([merge(0), merge(1), merge(2), merge(3)])
    }

    /// Eight bytes to a word, the first in its low byte.
    #[inline(always)]
    pub fn words(self) -> [u64; STRIP / 8] {
        let words = |at: usize| vector::words(self.0[at]);
        let [[a, b], [c, d], [e, f], [g, h]] = [words(0), words(1), words(2), words(3)];
        [a, b, c, d, e, f, g, h]
    }
}

#[cfg(target_feature = "simd128")]
mod vector {
    use super::Cell;
    pub use std::arch::wasm32::v128 as Vector;
    use std::arch::wasm32::{u64x2, u64x2_extract_lane, u64x2_shl, v128_or};

    pub const EMPTY: Vector = u64x2(0, 0);

    #[inline(always)]
    pub fn merge(bytes: Vector, shift: u32, cells: [Cell; 16]) -> Vector {
        // SAFETY: both types are 16 plain bytes. Safe code would load the cells one by one.
        let cells = unsafe { std::mem::transmute::<[Cell; 16], Vector>(cells) };
        v128_or(u64x2_shl(bytes, shift), cells)
    }

    #[inline(always)]
    pub fn words(bytes: Vector) -> [u64; 2] {
        [u64x2_extract_lane::<0>(bytes), u64x2_extract_lane::<1>(bytes)]
    }
}

#[cfg(not(target_feature = "simd128"))]
mod vector {
    use super::Cell;

    pub type Vector = u128;

    pub const EMPTY: Vector = 0;

    pub fn merge(bytes: Vector, shift: u32, cells: [Cell; 16]) -> Vector {
        bytes << shift | u128::from_le_bytes(cells.map(Cell::code))
    }

    pub fn words(bytes: Vector) -> [u64; 2] {
        [bytes as u64, (bytes >> 64) as u64]
    }
}
