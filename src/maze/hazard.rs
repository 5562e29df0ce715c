//! When a spreading hazard gets to each cell: one more BFS, run before the walker's.

use super::{Cell, ExtraState, Goal, GridSpace, Mechanics, MoveStyle, Origin, RuleBugs, Walk};
use crate::engine::BoardSpace;
use crate::kind::Moves;
use crate::search::{Bfs, BitSet, Fifo, Search, Silent, Space};

/// The turn on which each cell is lost; empty without a hazard. It never enters the goal cell.
pub fn arrivals(walk: &Walk) -> Vec<u32> {
    if !walk.has_hazard() {
        return Vec::new();
    }
    let mut spread = Walk {
        mechanics: Mechanics {
            origin: Origin::Sources,
            goal: Goal::Everywhere,
            extra: ExtraState::Nothing,
            style: MoveStyle::Step,
        },
        start: None,
        goal: None,
        moves: Moves::Orthogonal,
        ..walk.clone()
    };
    let cells = spread.grid.cells_mut();
    cells.iter_mut().filter(|cell| **cell == Cell::HAZARD).for_each(|cell| *cell = Cell::SOURCE);
    if let Some(goal) = walk.goal {
        cells[goal as usize] = Cell::WALL;
    }
    let mut space = GridSpace::new(&spread, Vec::new(), RuleBugs::default());
    let mut search = Bfs::new(&space, &mut Silent, Fifo::default(), BitSet::default());
    search.advance(&mut space as &mut dyn Space, &mut Silent, u64::MAX);
    space.distances(search.tree())
}
