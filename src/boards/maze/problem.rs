//! A walk that fits its rules.

#[cfg(feature = "wasm")]
use super::data::MazeData;
use super::description::DESCRIBED;
use super::{Cell, Description, Goal, Grid, MazeRules, Origin, Role, Shape, Walk};
use crate::boards::{Moves, Order};
use crate::error::{ErrorDetail, InputError};
use crate::search::engine::Count;
use crate::text::{Field, Layout};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "wasm", serde(into = "MazeData", try_from = "MazeData"))]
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
            thin_walls: None,
            description: (rules.id == DESCRIBED).then(Description::default),
            mechanics: rules.mechanics,
            start: ends.map(|(start, _)| start),
            goal: ends.map(|(_, goal)| goal),
            budget: rules.budget,
            moves: rules.moves,
            order: Order::MAZE,
        }
    }

    /// A walk under the rule set `maze`, from the part that each cell plays, to be given to
    /// [`Maze::of_described`]. `ends` are the start and the goal where the text names them apart
    /// from the cells; otherwise a lone marked cell is that end, and several are sources or exits.
    pub fn draft_described(
        description: Description,
        shape: Shape,
        roles: &[Role],
        ends: [Option<u32>; 2],
    ) -> Result<Walk, InputError> {
        let is_walk = matches!(description.count, Count::Moves | Count::Cells);
        let lone = |role| {
            let mut marked = (0..).zip(roles).filter(|&(_, &it)| it == role).map(|(cell, _)| cell);
            marked.next().filter(|_| marked.next().is_none())
        };
        let start = ends[0].or_else(|| lone(Role::Start)).filter(|_| is_walk);
        let goal = ends[1].or_else(|| lone(Role::Goal)).filter(|_| is_walk);
        let mechanics = description.mechanics(start.is_some(), goal.is_some());
        let cell_of = |(cell, &role): (u32, &Role)| match role {
            Role::Wall => Cell::WALL,
            _ if mechanics.origin == Origin::Sources
                && (role == Role::Start || ends[0] == Some(cell)) =>
            {
                Cell::SOURCE
            }
            Role::Goal if mechanics.goal == Goal::AnyExit => Cell::EXIT,
            _ => Cell::OPEN,
        };
        let grid = Grid::new(shape, (0..).zip(roles).map(cell_of).collect())?;
        let walk = Self::draft(MazeRules::by_id(DESCRIBED)?, grid);
        Ok(Walk { description: Some(description), mechanics, start, goal, ..walk })
    }

    pub fn of_described(walk: Walk) -> Result<Self, InputError> {
        Self::new(MazeRules::by_id(DESCRIBED)?, walk)
    }

    pub fn new(rules: &'static MazeRules, mut walk: Walk) -> Result<Self, InputError> {
        if walk.description.is_some() != (rules.id == DESCRIBED) {
            return Err(rules.refuse("symbols"));
        }
        if let Some(description) = &walk.description {
            description.check()?;
            walk.mechanics = description.mechanics(walk.start.is_some(), walk.goal.is_some());
        }
        let maze = Self { rules, walk };
        maze.check_shape()?;
        if maze.walk.budget != rules.budget && !rules.form.has_budget() {
            return Err(rules.refuse("budget"));
        }
        if !maze.move_sets().contains(&maze.walk.moves) {
            return Err(rules.refuse(maze.walk.moves.name()));
        }
        maze.check_ends()?;
        check_cells(&maze.walk.grid, &maze.cell_kinds())?;
        maze.check_thin_walls()?;
        Ok(maze)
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

    /// The kinds of cell that the board may hold.
    pub fn cell_kinds(&self) -> Vec<Cell> {
        match &self.walk.description {
            Some(description) => description.cells(self.walk.mechanics),
            None => self.rules.cells(),
        }
    }

    pub fn move_sets(&self) -> &'static [Moves] {
        match self.walk.thin_walls {
            Some(_) => &[Moves::Orthogonal],
            None => self.rules.move_sets(self.walk.mechanics),
        }
    }

    fn check_shape(&self) -> Result<(), InputError> {
        let Shape { rows, cols, floors, .. } = self.walk.grid.shape();
        if self.rules.form.has(Field::Side) && rows != cols {
            return Err(ErrorDetail::NotSquare { rows, cols }.into());
        }
        if floors > 1 && !self.rules.form.has(Field::Floors) {
            return Err(self.rules.refuse("floors"));
        }
        Ok(())
    }

    fn check_ends(&self) -> Result<(), InputError> {
        let walk = &self.walk;
        for (name, cell, is_needed, missing) in [
            ("start", walk.start, walk.mechanics.origin == Origin::Start, ErrorDetail::NoStart),
            ("goal", walk.goal, walk.mechanics.goal == Goal::Cell, ErrorDetail::NoGoal),
        ] {
            match cell {
                None if is_needed => return Err(missing.into()),
                Some(_) if !is_needed => return Err(self.rules.refuse(name)),
                Some(cell) if cell as usize >= walk.grid.shape().len() => {
                    return Err(ErrorDetail::OffBoard { name }.into());
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn check_thin_walls(&self) -> Result<(), InputError> {
        let Walk { grid, thin_walls, description, .. } = &self.walk;
        let has_rooms = description.as_ref().is_some_and(|it| it.layout == Layout::ThinWalls);
        match thin_walls {
            None if !has_rooms => Ok(()),
            Some(walls) if has_rooms && walls.shape() == grid.shape() => {
                check_cells(walls, &Cell::ROOMS)
            }
            _ => Err(self.rules.refuse("thin walls")),
        }
    }
}

fn check_cells(grid: &Grid, allowed: &[Cell]) -> Result<(), InputError> {
    if allowed.contains(&Cell::WALL) && grid.is_bare() {
        return Ok(());
    }
    let mut is_allowed = [false; 256];
    allowed.iter().for_each(|cell| is_allowed[usize::from(cell.code())] = true);
    let Some(stray) = grid.cells().iter().find(|cell| !is_allowed[usize::from(cell.code())]) else {
        return Ok(());
    };
    let allowed: Vec<String> = allowed.iter().map(|cell| cell.code().to_string()).collect();
    Err(ErrorDetail::BadSymbol { symbol: stray.code().to_string(), allowed: allowed.join(" ") }
        .into())
}
