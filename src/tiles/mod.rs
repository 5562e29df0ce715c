//! Sliding puzzles.

mod board;
pub mod shuffle;
mod space;

pub use board::Board;
pub use space::TileSpace;
