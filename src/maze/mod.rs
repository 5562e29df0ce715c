//! Mazes: grids of cells, and all that can be asked about a walk on one.

mod bridge;
mod catalogue;
mod cell;
mod data;
mod description;
mod edit;
mod fast;
mod generate;
mod grid;
mod hazard;
mod layers;
mod link;
mod mistakes;
mod octile;
mod options;
mod outline;
mod output;
mod passes;
mod problem;
mod random;
mod rules;
mod solve;
mod space;
mod strip;
mod walk;
mod write;

pub use cell::Cell;
pub use description::{Description, Meaning, Role};
pub use edit::MazeEdit;
pub use grid::{Grid, Shape};
pub use outline::MazeOutline;
pub use problem::Maze;
pub use rules::{MazeRules, Passes, Symbol, Wording};
use space::{GridSpace, RuleBugs};
pub use walk::{ExtraState, Goal, Mechanics, MoveStyle, Origin, Walk};
