//! The searches that can be asked for, and where each applies.

use crate::error::{Cause, InputError};
use crate::grid::Moves;
use crate::problem::{Count, Problem};
use serde::Serialize;
use std::str::FromStr;

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// The fastest exact method. Which of several shortest paths it finds may change.
    #[default]
    Auto,
    /// Textbook breadth-first search; 0-1 BFS where walls cost and open cells are free.
    Bfs,
    /// BFS from both ends. It needs one goal and a state that is only a cell or a board.
    Bidirectional,
    /// The cheapest state first.
    Dijkstra,
    /// The least cost plus estimate first.
    AStar,
    /// The least estimate first. Not exact.
    Greedy,
    /// BFS with a stack for its queue. Not exact.
    Dfs,
    /// Iterative deepening A*, for puzzles.
    IdaStar,
}

impl Algorithm {
    pub(crate) const ALL: [Self; 8] = [
        Self::Auto,
        Self::Bfs,
        Self::Bidirectional,
        Self::Dijkstra,
        Self::AStar,
        Self::Greedy,
        Self::Dfs,
        Self::IdaStar,
    ];

    pub(crate) fn name(self) -> &'static str {
        ["auto", "bfs", "bidirectional", "dijkstra", "astar", "greedy", "dfs", "idastar"]
            [self as usize]
    }

    pub(crate) fn check(self, problem: &Problem) -> Result<(), InputError> {
        let applies = match (self, problem) {
            (Self::Auto | Self::Bfs | Self::Dfs, _) | (_, Problem::Puzzle(_)) => true,
            (Self::IdaStar, _) => false,
            (Self::Bidirectional, Problem::Maze(maze)) => maze.walk().is_plain(),
            (Self::Dijkstra | Self::AStar | Self::Greedy, _) => problem.count() != Count::Regions,
        };
        if applies { Ok(()) } else { Err(problem.rules().refuse(self.name())) }
    }

    pub(crate) fn is_exact_on(self, problem: &Problem) -> bool {
        let Problem::Maze(maze) = problem else { return !matches!(self, Self::Greedy | Self::Dfs) };
        match self {
            Self::Greedy | Self::Dfs => maze.count() == Count::Regions,
            Self::Bfs | Self::Bidirectional => maze.walk().moves != Moves::Octile,
            _ => true,
        }
    }
}

impl FromStr for Algorithm {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let found = Self::ALL.into_iter().find(|algorithm| algorithm.name() == name);
        found.ok_or_else(|| Cause::BadValue { name: "algorithm", value: name.into() }.into())
    }
}
