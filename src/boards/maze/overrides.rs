//! A maze with the start, the goal and the moves that a caller asked for.

use super::{Cell, Goal, Grid, Maze, MazeRules};
use crate::boards::{Overrides, Target};
use crate::error::{ErrorDetail, InputError};

impl Maze {
    /// A maze that came as cells and not as text.
    pub fn of_grid(
        rules: &'static MazeRules,
        grid: Grid,
        overrides: &Overrides,
    ) -> Result<Self, InputError> {
        let shape = grid.shape();
        let mut walk = Self::draft(rules, grid);
        // Where the rules take the start from the text, only the options can give it here.
        if walk.start.is_none() {
            walk.start = overrides.start.and_then(|(row, col)| shape.index(row, col));
            if let Some(Target::Cell(row, col)) = overrides.goal {
                walk.goal = shape.index(row, col);
            }
        }
        Self::new(rules, walk)
    }

    pub fn overridden(self, overrides: &Overrides) -> Result<Self, InputError> {
        let rules = self.rules();
        let mut walk = self.into_walk();
        let shape = walk.grid.shape();
        let locate = |name, row, col| shape.index(row, col).ok_or(ErrorDetail::OffBoard { name });
        if let Some((row, col)) = overrides.start {
            walk.start = Some(locate("start", row, col)?);
            // It takes the place of the several starts that a maze of no judge may have.
            if walk.description.is_some() {
                walk.grid.replace(Cell::SOURCE, Cell::OPEN);
            }
        }
        match overrides.goal {
            Some(Target::Cell(row, col)) if walk.mechanics.goal == Goal::AnyExit => {
                keep_one_exit(&mut walk.grid, locate("goal", row, col)?);
            }
            Some(Target::Cell(row, col)) => walk.goal = Some(locate("goal", row, col)?),
            Some(_) => return Err(rules.refuse("a goal board")),
            None => {}
        }
        walk.moves = overrides.moves.unwrap_or(walk.moves);
        Self::new(rules, walk)
    }
}

/// A goal on a wall leaves no exit at all.
fn keep_one_exit(grid: &mut Grid, goal: u32) {
    for (index, cell) in (0..).zip(grid.cells_mut()) {
        if index == goal && *cell != Cell::WALL {
            *cell = Cell::EXIT;
        } else if *cell == Cell::EXIT {
            *cell = Cell::OPEN;
        }
    }
}
