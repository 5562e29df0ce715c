//! Sliding puzzles.

mod board;
mod ida;
mod listed;
mod patterns;
mod permutation;
mod ranked;
mod shape;
pub mod shuffle;
mod space;

pub use board::Board;
pub use ida::IdaStar;
pub use space::TileSpace;
