//! Grids of cells, and the state spaces that walks on them make.

mod board;
mod cell;
pub mod fast;
pub mod generate;
mod hazard;
mod moves;
mod space;
mod strip;
mod walk;

pub use board::{Grid, Shape};
pub use cell::Cell;
pub use moves::{Moves, Order, Way};
pub use space::{GridSpace, Lapses};
pub use walk::{Carry, Gait, Goal, Mechanics, Origin, Walk};

/// The distance of a cell that was never reached.
pub const UNREACHED: u32 = u32::MAX;
