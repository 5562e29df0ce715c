//! Breadth-first search on grid mazes, sliding puzzles, graphs and the number line: a judge's input in, its answer out.
//!
//! ```
//! use bfs_playground::{Options, solve};
//!
//! let solution = solve("4 6\n101111\n101010\n101011\n111011", &Options::default())?;
//! assert_eq!((solution.rules, solution.output.as_str()), ("boj-2178", "15"));
//! # Ok::<(), bfs_playground::Error>(())
//! ```

mod api;
mod bilingual;
mod boards;
#[cfg(feature = "cli")]
mod cli;
mod error;
mod learner;
mod read;
#[cfg(feature = "scene")]
mod scene;
mod search;
mod solve;
#[cfg(all(test, feature = "page", feature = "checker"))]
mod tests;
mod text;
#[cfg(feature = "wasm")]
mod wasm;

pub use api::{diagnose, is_right, solve, solve_maze, solve_with_progress};
pub use boards::{BoardKind, Moves, Symbols, Target};
pub use error::{Error, InputError, LimitError};
pub use learner::diagnose::Diagnosis;
pub use search::engine::{Algorithm, Progress};
pub use solve::{Options, Solution};
pub use text::{MAX_TEXT_BYTES, Unused};

/// The entry of this crate's own command, which shares the core's insides. Not part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::__run_command;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ApiPage;
