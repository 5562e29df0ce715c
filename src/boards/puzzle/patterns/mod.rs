//! Additive pattern databases for any shape and goal, built where they are used.
//!
//! The tiles are split into groups. A group's table holds the fewest moves of its own tiles that
//! bring it home, so the groups' distances add up to a lower bound for the whole board.

mod builder;
pub mod cache;
mod layouts;
mod orders;
mod plan;
mod table;

pub use builder::{Builder, Heuristic};
pub use plan::{Plan, SPLITS};
pub use table::Placement;
