//! When a spreading hazard gets to each cell: one more BFS, run before the walker's.

use super::{Cell, GridSpace, Mechanics, RuleBugs, Walk};
use crate::boards::Moves;
use crate::search::engine::BoardSpace;
use crate::search::{Bfs, BitSet, Fifo, Search, Silent, Space};

/// The turn on which each cell is lost; empty without a hazard. It never enters the goal cell.
pub fn arrivals(walk: &Walk) -> Vec<u32> {
    if !walk.has_hazard() {
        return Vec::new();
    }
    let mut spread = Walk {
        mechanics: Mechanics::FLOOD,
        start: None,
        goal: None,
        moves: Moves::Orthogonal,
        ..walk.clone()
    };
    spread.grid.replace(Cell::HAZARD, Cell::SOURCE);
    if let Some(goal) = walk.goal {
        spread.grid.cells_mut()[goal as usize] = Cell::WALL;
    }
    let mut space = GridSpace::new(&spread, Vec::new(), RuleBugs::default());
    let mut search = Bfs::new(&space, &mut Silent, Fifo::default(), BitSet::default());
    search.advance(&mut space as &mut dyn Space, &mut Silent, u64::MAX);
    space.distances(search.tree())
}
