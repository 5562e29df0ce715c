//! A board plus its rules. A `Problem` that exists can be solved without a panic.

mod catalogue;
pub mod edit;
mod maze;
mod output;
mod puzzle;
mod rules;

pub use catalogue::RULES;
pub use maze::Maze;
pub use output::Finding;
pub use puzzle::Puzzle;
pub use rules::{Argument, Count, Field, Form, Kind, Layout, MazeRules, Rules, Symbol, Wording};

use crate::grid::{Order, Way};

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Maze(Maze),
    Puzzle(Puzzle),
}

impl Problem {
    pub fn rules(&self) -> &'static Rules {
        match self {
            Self::Maze(maze) => maze.rules(),
            Self::Puzzle(puzzle) => puzzle.rules(),
        }
    }

    /// Rows, columns and floors.
    pub fn size(&self) -> (usize, usize, usize) {
        match self {
            Self::Maze(maze) => {
                let shape = maze.walk().grid.shape();
                (shape.rows, shape.cols, shape.floors)
            }
            Self::Puzzle(puzzle) => (puzzle.board().rows(), puzzle.board().cols(), 1),
        }
    }

    pub fn order(&self) -> Order {
        match self {
            Self::Maze(maze) => maze.walk().order,
            Self::Puzzle(puzzle) => puzzle.order,
        }
    }

    /// Every move, in the order in which it is tried.
    pub fn ways(&self) -> Vec<Way> {
        match self {
            Self::Maze(maze) => maze.walk().ways(),
            Self::Puzzle(puzzle) => puzzle.order.ways().into(),
        }
    }

    /// How the answer is counted.
    pub fn count(&self) -> Count {
        match self {
            Self::Maze(maze) => maze.count(),
            Self::Puzzle(_) => Count::Moves,
        }
    }
}
