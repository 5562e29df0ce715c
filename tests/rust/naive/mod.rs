//! Slow, plain solvers that share nothing with the crate, and random problems to give them.

pub mod board;
pub mod case;
pub mod graph;
pub mod judges;
pub mod programs;
pub mod puzzle;
pub mod walk;
