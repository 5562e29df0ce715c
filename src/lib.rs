//! Breadth-first search on grid mazes, sliding puzzles and the number line: a judge's input in, its answer out.
//!
//! ```
//! use bfs_playground::{Options, solve};
//!
//! let solution = solve("4 6\n101111\n101010\n101011\n111011", &Options::default())?;
//! assert_eq!((solution.rules, solution.output.as_str()), ("boj-2178", "15"));
//! # Ok::<(), bfs_playground::Error>(())
//! ```

// Traces, edits and links serve only the page. Clippy runs with the feature on, and sees all.
#![cfg_attr(not(feature = "wasm"), allow(dead_code, unused_imports))]

mod bilingual;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod diagnosis;
mod engine;
mod error;
mod facade;
mod follow;
mod input;
mod kind;
mod line;
mod link;
mod maze;
mod mistakes;
mod puzzle;
mod read;
mod registry;
mod run;
mod scene;
mod search;
mod solution;
#[cfg(test)]
mod tests;
mod text;
mod trace;
#[cfg(feature = "wasm")]
mod wasm;

pub use diagnosis::Diagnosis;
pub use engine::{Algorithm, Progress};
pub use error::{Error, InputError, LimitError};
pub use facade::{diagnose, is_right, solve, solve_maze, solve_with_progress};
pub use kind::{Moves, Options, Symbols, Target};
pub use registry::BoardKind;
pub use solution::Solution;
pub use text::MAX_TEXT_BYTES;

/// The entry of this crate's own command, which shares the core's insides. Not part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::__run_command;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ApiPage;
