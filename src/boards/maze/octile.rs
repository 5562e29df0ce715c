//! The cost of moves where a diagonal is √2.

use crate::search::{Cost, UNIT};

pub const DIAGONAL: Cost = (std::f64::consts::SQRT_2 * UNIT as f64) as Cost;

/// The cost of crossing so many open rows and columns.
#[inline]
pub fn octile_cost(rows: usize, cols: usize) -> Cost {
    rows.max(cols) as Cost * UNIT + rows.min(cols) as Cost * (DIAGONAL - UNIT)
}
