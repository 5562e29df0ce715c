//! Mazes: grids of cells, and all that can be asked about a walk on one.

mod catalogue;
mod cell;
mod data;
mod edit;
mod fast;
mod generate;
mod grid;
mod hazard;
mod link;
mod mistakes;
mod octile;
mod options;
mod outline;
mod output;
mod problem;
mod random;
mod rules;
mod solve;
mod space;
mod strip;
mod walk;
mod write;

pub use catalogue::RULES;
pub use cell::Cell;
pub use edit::MazeEdit;
pub use grid::{Grid, Shape};
pub use outline::MazeOutline;
pub use problem::Maze;
pub use rules::{MazeRules, Symbol, Wording};
use space::{GridSpace, RuleBugs};
pub use walk::{ExtraState, Goal, Mechanics, MoveStyle, Origin, Walk};
