//! A walk that fits its rules.

use super::{Cell, Goal, Grid, MazeRules, Origin, Walk};
use crate::error::{ErrorDetail, InputError};
use crate::kind::Order;
use crate::text::Field;

#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    rules: &'static MazeRules,
    walk: Walk,
}

impl Maze {
    /// A walk on `grid` with the defaults of `rules`, to be adjusted and given to [`Maze::new`].
    /// It has a start and a goal only where the input has no place for them.
    pub fn draft(rules: &MazeRules, grid: Grid) -> Walk {
        let ends = rules.has_implied_ends().then(|| rules.implied_ends(&grid));
        Walk {
            grid,
            mechanics: rules.mechanics,
            start: ends.map(|(start, _)| start),
            goal: ends.map(|(_, goal)| goal),
            budget: rules.budget,
            moves: rules.moves,
            order: Order::MAZE,
        }
    }

    pub fn new(rules: &'static MazeRules, walk: Walk) -> Result<Self, InputError> {
        let shape = walk.grid.shape();
        if rules.form.has(Field::Side) && shape.rows != shape.cols {
            return Err(ErrorDetail::NotSquare { rows: shape.rows, cols: shape.cols }.into());
        }
        if shape.floors > 1 && !rules.form.has(Field::Floors) {
            return Err(rules.refuse("floors"));
        }
        if walk.budget != rules.budget && !rules.form.has_budget() {
            return Err(rules.refuse("budget"));
        }
        if !rules.move_sets().contains(&walk.moves) {
            return Err(rules.refuse(walk.moves.name()));
        }
        for (name, cell, is_needed, missing) in [
            ("start", walk.start, rules.mechanics.origin == Origin::Start, ErrorDetail::NoStart),
            ("goal", walk.goal, rules.mechanics.goal == Goal::Cell, ErrorDetail::NoGoal),
        ] {
            match cell {
                None if is_needed => return Err(missing.into()),
                Some(_) if !is_needed => return Err(rules.refuse(name)),
                Some(cell) if cell as usize >= shape.len() => {
                    return Err(ErrorDetail::OffBoard { name }.into());
                }
                _ => {}
            }
        }
        check_cells(&walk.grid, &rules.cells())?;
        Ok(Self { rules, walk })
    }

    pub fn rules(&self) -> &'static MazeRules {
        self.rules
    }

    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    pub fn into_walk(self) -> Walk {
        self.walk
    }
}

fn check_cells(grid: &Grid, allowed: &[Cell]) -> Result<(), ErrorDetail> {
    if grid.is_bare() && allowed.contains(&Cell::WALL) {
        return Ok(());
    }
    grid.cells().iter().find(|cell| !allowed.contains(cell)).map_or(Ok(()), |stray| {
        let allowed: Vec<String> = allowed.iter().map(|cell| cell.code().to_string()).collect();
        Err(ErrorDetail::BadSymbol { symbol: stray.code().to_string(), allowed: allowed.join(" ") })
    })
}
