//! Sliding puzzles.

mod board;
mod catalogue;
mod data;
mod deepening;
mod edit;
mod fast;
mod ida;
mod link;
mod listed;
mod mistakes;
mod outline;
mod patterns;
mod permutation;
mod problem;
mod ranked;
mod read;
mod shape;
pub mod shuffle;
mod solve;
mod space;
mod testing;
mod write;

pub use board::Board;
pub use catalogue::{PuzzleRules, RULES};
pub use edit::PuzzleEdit;
pub use outline::PuzzleOutline;
pub use problem::Puzzle;
use space::TileSpace;
