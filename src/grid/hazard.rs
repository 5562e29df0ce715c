//! When a spreading hazard gets to each cell: one more BFS, run before the walker's.

use super::{Carry, Cell, Gait, Goal, GridSpace, Lapses, Mechanics, Moves, Origin, Walk};
use crate::search::{Bfs, Habits, Search, Silent, Space};

/// The turn on which each cell is lost. A hazard never enters the goal cell.
pub fn arrivals(walk: &Walk) -> Vec<u32> {
    let mut spread = Walk {
        mechanics: Mechanics {
            origin: Origin::Sources,
            goal: Goal::Everywhere,
            carry: Carry::Nothing,
            gait: Gait::Step,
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
    let mut space = GridSpace::new(&spread, Lapses::default());
    let mut search = Bfs::new(&space, &mut Silent, Habits::default());
    search.advance(&mut space as &mut dyn Space, &mut Silent, u64::MAX);
    space.distances(search.tree())
}
