//! A board as a learner's own search sees it: positions, and the moves between them.

use super::{Move, Problem, Size};
use crate::search::State;
use crate::search::engine::BoardSpace;

pub struct PositionModel {
    pub space: Box<dyn BoardSpace>,
    pub size: Size,
    /// How many numbers name a position: the last of floor, row and column.
    pub axes: usize,
    /// The input counts rows from the bottom, so a program may too.
    pub is_upside_down: bool,
    /// The moves that are a fixed change of position.
    pub moves: Vec<Move>,
    /// By cell: the state of a search that begins there; none on a wall.
    pub states: Vec<Option<State>>,
    /// Cells beside the starts where a right program may begin a search, or end one.
    pub landmarks: Vec<u32>,
    pub hazards: Vec<u32>,
    /// Whether a visit in the first plane makes a later one in the second needless.
    pub is_as_good: fn(u32, u32) -> bool,
    pub freedom: Freedom,
}

/// How far right programs differ in what they queue.
#[derive(Clone, Copy, PartialEq)]
pub enum Freedom {
    /// They all search this space.
    None,
    /// They search a stretch of their own choosing, but nearest first.
    AnyStates,
    /// They search several boards, each made from this one.
    AnyBoard,
}

impl Problem {
    /// `None` where a state is not a position, so that a program's queue cannot be followed.
    pub fn position_model(&self) -> Option<PositionModel> {
        match self {
            Self::Maze(maze) => maze.position_model(),
            Self::Line(line) => line.position_model(),
            Self::Puzzle(_) | Self::Graph(_) => None,
        }
    }
}
