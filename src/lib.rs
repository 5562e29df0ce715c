//! Breadth-first search on grid mazes and sliding puzzles: a judge's input in, its answer out.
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

mod error;
mod facade;
mod format;
mod grid;
mod mistakes;
mod problem;
mod run;
mod search;
mod tiles;
mod trace;
#[cfg(feature = "wasm")]
mod wasm;

pub use error::{Error, InputError, LimitError};
pub use facade::{diagnose, is_right, solve, solve_maze, solve_with_progress};
pub use format::MAX_TEXT_BYTES;
pub use grid::Moves;
pub use mistakes::Diagnosis;
pub use run::{Algorithm, BoardKind, Options, Progress, Solution, Target};

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ApiPage;
