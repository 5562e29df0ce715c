//! What a caller can ask for.

use super::{Algorithm, Plan};
use crate::error::{Cause, InputError};
use crate::grid::{Cell, Goal, Moves};
use crate::problem::{Maze, Problem, Puzzle};
use crate::tiles::Board;

/// How to solve. Start from `Options::default()` and set what you need.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// A rule set's id, such as `boj-2178`; detected when left out.
    pub rules: Option<String>,
    /// The search to run.
    pub algorithm: Algorithm,
    /// A maze's start: row and column, from 0.
    pub start: Option<(usize, usize)>,
    /// A maze's goal cell, or a puzzle's goal board.
    pub goal: Option<Target>,
    /// A maze's move set, in place of the rule set's own.
    pub moves: Option<Moves>,
    /// The most states that the search may expand.
    pub max_states: Option<u64>,
}

/// Where a search is to end.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Target {
    /// Row and column, from 0.
    Cell(usize, usize),
    /// A puzzle's tiles, row by row; 0 is the blank.
    Board(Vec<usize>),
    /// The same where the rows' length is known; it must be the board's.
    Rows {
        /// The tiles in a row.
        cols: usize,
        /// All the tiles, row by row.
        tiles: Vec<usize>,
    },
}

impl Options {
    pub(crate) fn plan(&self) -> Plan {
        Plan { algorithm: self.algorithm, max_states: self.max_states, ..Plan::default() }
    }

    /// `problem` with the start, goal and moves that were asked for.
    pub(crate) fn apply(&self, problem: Problem) -> Result<Problem, InputError> {
        match problem {
            _ if self.start.is_none() && self.goal.is_none() && self.moves.is_none() => Ok(problem),
            Problem::Maze(maze) => self.apply_to_maze(maze).map(Problem::Maze),
            Problem::Puzzle(puzzle) => self.apply_to_puzzle(&puzzle).map(Problem::Puzzle),
        }
    }

    fn apply_to_maze(&self, maze: Maze) -> Result<Maze, InputError> {
        let rules = maze.rules();
        let mut walk = maze.into_walk();
        let shape = walk.grid.shape();
        let locate = |name, row, col| shape.index(row, col).ok_or(Cause::OffBoard { name });
        if let Some((row, col)) = self.start {
            walk.start = Some(locate("start", row, col)?);
        }
        match self.goal {
            Some(Target::Cell(row, col)) if walk.mechanics.goal == Goal::AnyExit => {
                let goal = locate("goal", row, col)? as usize;
                for (index, cell) in walk.grid.cells_mut().iter_mut().enumerate() {
                    if index == goal && *cell != Cell::WALL {
                        *cell = Cell::EXIT;
                    } else if *cell == Cell::EXIT {
                        *cell = Cell::OPEN;
                    }
                }
            }
            Some(Target::Cell(row, col)) => walk.goal = Some(locate("goal", row, col)?),
            Some(_) => return Err(rules.refuse("a goal board")),
            None => {}
        }
        walk.moves = self.moves.unwrap_or(walk.moves);
        Maze::new(rules, walk)
    }

    fn apply_to_puzzle(&self, puzzle: &Puzzle) -> Result<Puzzle, InputError> {
        let (rules, board) = (puzzle.rules(), puzzle.board());
        let tiles: &[usize] = match &self.goal {
            _ if self.start.is_some() => return Err(rules.refuse("start")),
            _ if self.moves.is_some() => return Err(rules.refuse("moves")),
            Some(Target::Board(tiles)) => tiles,
            Some(Target::Rows { cols, tiles }) if *cols == board.cols() => tiles,
            _ => &[],
        };
        if tiles.len() != board.tiles().len() {
            return Err(Cause::GoalSize.into());
        }
        Puzzle::new(rules, board.clone(), Some(Board::new(board.rows(), board.cols(), tiles)?))
    }
}
