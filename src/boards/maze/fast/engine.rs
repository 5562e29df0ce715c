//! The engine for a walk from one cell to another, past walls alone.

use super::detours::DetourSearch;
use super::jumps::JumpSearch;
use super::lean::lean_bfs;
use super::{Pathfinder, Status};
use crate::boards::Moves;
use crate::boards::maze::{Cell, ExtraState, Maze, MoveStyle, Shape, Walk};
use crate::search::engine::{Algorithm, Engine, Finding, Plan, Progress};
use std::borrow::Cow;
use std::mem::take;

/// `None` where only the textbook engine can do what is asked.
pub fn engine(maze: &Maze, plan: &Plan) -> Option<Box<dyn Engine>> {
    let walk = maze.walk();
    let (start, goal) = (walk.start?, walk.goal?);
    let applies = plan.mistake.is_none()
        && walk.mechanics.style == MoveStyle::Step
        && matches!(walk.mechanics.extra, ExtraState::Nothing | ExtraState::Breaks)
        && walk.grid.shape().floors == 1
        && walk.thin_walls.is_none()
        && !walk.starts_in_water();
    if !applies {
        return None;
    }
    let walk = &*walls_only(maze)?;
    #[cfg(feature = "player")]
    if plan.traced {
        return super::traced::engine(walk, plan);
    }
    // Blocks and bit strings pad each row and each column, which a very thin board cannot afford.
    let is_compact = walk.grid.shape().longest_side() <= Shape::MAX_SIDE;
    let mut status = Status::Searching;
    let finder: Box<dyn Pathfinder> = match (plan.algorithm, walk.moves, walk.planes()) {
        (Algorithm::Auto, Moves::Octile, 1) if is_compact => {
            Box::new(JumpSearch::new(&walk.grid, start, goal))
        }
        (Algorithm::Auto, Moves::Orthogonal, 1) if is_compact => {
            // The first slice is a trial. BFS would expand all of its cells too.
            let mut search = DetourSearch::new(&walk.grid, start, goal);
            let max_states = plan.max_states.unwrap_or(u64::MAX);
            status = search.search(max_states);
            if status == Status::Searching
                && search.expanded() < max_states
                && search.is_in_corridors()
            {
                lean_bfs(walk, start, goal)
            } else {
                Box::new(search)
            }
        }
        (Algorithm::Auto | Algorithm::Bfs, Moves::Orthogonal, _) => lean_bfs(walk, start, goal),
        _ => return None,
    };
    Some(Box::new(Fast { finder, status, path: Vec::new() }))
}

/// The walk, if its board holds only walls and open cells. To a walker on land, water is a wall.
fn walls_only(maze: &Maze) -> Option<Cow<'_, Walk>> {
    let kinds = maze.cell_kinds();
    if !kinds.iter().all(|kind| [Cell::WALL, Cell::OPEN, Cell::WATER].contains(kind)) {
        return None;
    }
    let mut walk = Cow::Borrowed(maze.walk());
    if kinds.contains(&Cell::WATER) && walk.grid.contains(Cell::WATER) {
        walk.to_mut().grid.replace(Cell::WATER, Cell::WALL);
    }
    Some(walk)
}

struct Fast {
    finder: Box<dyn Pathfinder>,
    status: Status,
    /// From the goal back, as far as it has been retraced.
    path: Vec<u32>,
}

impl Engine for Fast {
    fn advance(&mut self, max_states: u64) -> Option<Finding> {
        if self.status == Status::Searching && self.finder.expanded() < max_states {
            self.status = self.finder.search(max_states);
        }
        match self.status {
            Status::Searching => return None,
            Status::Exhausted => {}
            Status::Found => {
                while !self.finder.retrace(&mut self.path) {
                    // Returning `None` at `max_states` is reported as a `LimitError`, so finish
                    // the path now.
                    if self.finder.expanded() < max_states {
                        return None;
                    }
                }
            }
        }
        self.path.reverse();
        Some(Finding::Path(take(&mut self.path)))
    }

    fn progress(&self) -> Progress {
        let (expanded, lower_bound) = (self.finder.expanded(), self.finder.lower_bound());
        Progress { expanded, generated: expanded, lower_bound, ..Progress::default() }
    }
}
