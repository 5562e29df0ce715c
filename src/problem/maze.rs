//! A walk that fits its rules.

use super::{Count, Field, Form, Layout, MazeRules, Rules, Symbol, Wording};
use crate::error::{Cause, InputError};
use crate::grid::{Carry, Cell, Gait, Goal, Grid, Moves, Order, Origin, Walk};

#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    rules: &'static Rules,
    walk: Walk,
}

impl Maze {
    /// A walk on `grid` with the defaults of `rules`, to be adjusted and given to [`Maze::new`].
    /// It has a start and a goal only where the input has no place for them.
    pub fn draft(rules: &Rules, grid: Grid) -> Result<Walk, InputError> {
        let how = rules.maze().ok_or_else(|| rules.refuse("a maze"))?;
        let ends = how.has_implied_ends(&rules.form).then(|| rules.form.implied_ends(&grid));
        Ok(Walk {
            grid,
            mechanics: how.mechanics,
            start: ends.map(|(start, _)| start),
            goal: ends.map(|(_, goal)| goal),
            budget: how.budget,
            moves: how.moves,
            order: Order::MAZE,
        })
    }

    pub fn new(rules: &'static Rules, walk: Walk) -> Result<Self, InputError> {
        let how = rules.maze().ok_or_else(|| rules.refuse("a maze"))?;
        let shape = walk.grid.shape();
        if rules.form.has(Field::Side) && shape.rows != shape.cols {
            return Err(Cause::NotSquare { rows: shape.rows, cols: shape.cols }.into());
        }
        if shape.floors > 1 && !rules.form.has(Field::Floors) {
            return Err(rules.refuse("floors"));
        }
        if walk.budget != how.budget && !rules.form.has_budget() {
            return Err(rules.refuse("budget"));
        }
        if !how.move_sets().contains(&walk.moves) {
            return Err(rules.refuse(walk.moves.name()));
        }
        for (name, cell, is_needed, missing) in [
            ("start", walk.start, how.mechanics.origin == Origin::Start, Cause::NoStart),
            ("goal", walk.goal, how.mechanics.goal == Goal::Cell, Cause::NoGoal),
        ] {
            match cell {
                None if is_needed => return Err(missing.into()),
                Some(_) if !is_needed => return Err(rules.refuse(name)),
                Some(cell) if cell as usize >= shape.len() => {
                    return Err(Cause::OffBoard { name }.into());
                }
                _ => {}
            }
        }
        check_cells(&walk.grid, &how.cells())?;
        Ok(Self { rules, walk })
    }

    pub fn rules(&self) -> &'static Rules {
        self.rules
    }

    pub fn maze_rules(&self) -> &'static MazeRules {
        self.rules.maze().expect("checked on construction")
    }

    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    pub fn into_walk(self) -> Walk {
        self.walk
    }

    pub fn count(&self) -> Count {
        if self.walk.moves == Moves::Octile { Count::Length } else { self.maze_rules().count }
    }
}

impl Form {
    /// The start and the goal where the input names neither: the corners, or a map's first and
    /// last open cells.
    pub fn implied_ends(&self, grid: &Grid) -> (u32, u32) {
        let (first, last) = match self.layout {
            Layout::MapFile => (grid.find(Cell::OPEN).next(), grid.find(Cell::OPEN).next_back()),
            _ => (None, None),
        };
        (first.unwrap_or(0), last.unwrap_or(grid.shape().len() as u32 - 1))
    }
}

impl MazeRules {
    pub fn has_implied_ends(&self, form: &Form) -> bool {
        self.mechanics.goal == Goal::Cell
            && self.text_of(Symbol::Start).is_none()
            && !form.has(Field::StartRow)
    }

    /// The move sets that make sense here. A path in `UDLR` has no letter for other moves, and a
    /// cost of √2 has no meaning in turns, walls or regions.
    pub fn move_sets(&self) -> &'static [Moves] {
        let counts_turns = self.text_of(Symbol::Cell(Cell::HAZARD)).is_some()
            || self.mechanics.goal == Goal::Everywhere
            || self.mechanics.gait != Gait::Step
            || self.mechanics.carry == Carry::Jumps;
        match self.wording {
            Wording::YesAndPath { .. } => &[Moves::Orthogonal],
            _ if counts_turns => &[Moves::Orthogonal, Moves::King, Moves::Knight],
            _ => &Moves::ALL,
        }
    }
}

fn check_cells(grid: &Grid, allowed: &[Cell]) -> Result<(), Cause> {
    if grid.is_bare() && allowed.contains(&Cell::WALL) {
        return Ok(());
    }
    grid.cells().iter().find(|cell| !allowed.contains(cell)).map_or(Ok(()), |stray| {
        let allowed: Vec<String> = allowed.iter().map(|cell| cell.0.to_string()).collect();
        Err(Cause::BadSymbol { symbol: stray.0.to_string(), allowed: allowed.join(" ") })
    })
}
