//! The saved state: what links, snippets, undo and a reload all carry.

use super::{Algorithm, Plan, Run};
use crate::grid::Moves;
use crate::problem::Problem;

/// The most states of a walk that are recorded: about 60 MB of trace.
const MAX_TRACED_STATES: u64 = 1 << 21;
/// The most boards of a puzzle that are recorded.
const MAX_TRACED_BOARDS: u64 = 400_000;
/// A puzzle of more than nine cells opens with BFS if this many dequeues solve it.
const BFS_TRIAL: u64 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub problem: Problem,
    /// `None` until one is chosen: BFS wherever BFS can give the answer.
    pub algorithm: Option<Algorithm>,
    /// How many dequeues are shown; `None` for the finished search.
    pub step: Option<u32>,
}

impl Scene {
    /// How the page runs this scene: with a trace, if it can have one.
    pub fn plan(&self) -> Plan {
        let algorithm = self.algorithm.unwrap_or_else(|| self.default_algorithm());
        let is_textbook = !matches!(algorithm, Algorithm::Auto | Algorithm::IdaStar);
        let (traced, max_states) = match &self.problem {
            Problem::Maze(_) => (is_textbook && self.is_traceable(), None),
            Problem::Puzzle(_) => (is_textbook, is_textbook.then_some(MAX_TRACED_BOARDS)),
        };
        Plan { algorithm, traced, max_states, ..Plan::default() }
    }

    fn is_traceable(&self) -> bool {
        !matches!(&self.problem, Problem::Maze(maze) if maze.walk().states() > MAX_TRACED_STATES)
    }

    fn default_algorithm(&self) -> Algorithm {
        match &self.problem {
            Problem::Maze(maze) if maze.walk().moves == Moves::Octile => {
                if self.is_traceable() {
                    Algorithm::AStar
                } else {
                    Algorithm::Auto
                }
            }
            Problem::Puzzle(puzzle) if puzzle.board().tiles().len() > 9 => {
                let trial = Plan {
                    algorithm: Algorithm::Bfs,
                    max_states: Some(BFS_TRIAL),
                    ..Plan::default()
                };
                let run = Run::new(self.problem.clone(), trial);
                let finishes = run.is_ok_and(|mut run| run.finish(&mut |_| {}).is_ok());
                if finishes { Algorithm::Bfs } else { Algorithm::IdaStar }
            }
            _ => Algorithm::Bfs,
        }
    }
}
