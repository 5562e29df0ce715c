//! The ways to make a maze smaller or plainer.

use crate::boards::maze::{Cell, Grid, Maze, Origin, Promise, Shape, Walk};
use crate::boards::testing::stretches;
use std::ops::Range;

/// Up to this side, a square board is tried without each pair of a row and a column.
const SMALL_SQUARE: usize = 6;
/// Up to this many cells, each level is lowered on its own.
const SMALL_BOARD: usize = 64;
const NOTHING: Range<usize> = 0..0;

#[derive(Clone)]
pub enum Cut {
    /// Takes out these floors, rows and columns.
    Remove([Range<usize>; 3]),
    /// Makes these cells plain.
    Clear(Range<usize>),
    /// Halves the levels of these cells.
    Lower(Range<usize>),
    /// Takes away a kind of key with its doors; later kinds move up a letter.
    DropKey(u8),
    Budget(u32),
}

impl Maze {
    /// After the cut of that number; `None` where its judge could not give what is left.
    pub fn cut(&self, index: usize) -> Option<Self> {
        let (rules, mut walk) = (self.rules(), self.walk().clone());
        let lowest = rules.bounds.min_level;
        match cuts(self).get(index)?.clone() {
            Cut::Remove(lines) => remove(&mut walk, &lines)?,
            Cut::Clear(cells) => walk.grid.cells_mut()[cells].fill(self.plain_cell()),
            Cut::Lower(cells) => {
                for cell in &mut walk.grid.cells_mut()[cells] {
                    *cell = Cell::level(cell.as_level()?.midpoint(lowest));
                }
            }
            Cut::DropKey(dropped) => {
                for make in [Cell::key, Cell::door] {
                    walk.grid.replace(make(dropped), Cell::OPEN);
                    for kind in dropped + 1..Cell::KEY_KINDS {
                        walk.grid.replace(make(kind), make(kind - 1));
                    }
                }
            }
            Cut::Budget(budget) => walk.budget = budget,
        }
        if rules.has_implied_ends() {
            let (start, goal) = rules.implied_ends(&walk.grid);
            (walk.start, walk.goal) = (Some(start), Some(goal));
        }
        if rules.bounds.has(Promise::BudgetWithinCells) {
            walk.budget = walk.budget.min(walk.grid.shape().len() as u32);
        }
        Self::judged(rules, walk)
    }

    /// The kind of cell that a reader of the input has least to think about.
    fn plain_cell(&self) -> Cell {
        let rules = self.rules();
        let lists_walls = rules.bounds.has(Promise::AtLeastOne(Cell::WALL));
        match rules.mechanics.origin {
            _ if !rules.cells().contains(&Cell::OPEN) => Cell::level(rules.bounds.min_level),
            Origin::Regions if !lists_walls => Cell::WALL,
            _ => Cell::OPEN,
        }
    }
}

pub fn cuts(maze: &Maze) -> Vec<Cut> {
    let (rules, walk) = (maze.rules(), maze.walk());
    let (shape, cells) = (walk.grid.shape(), walk.grid.shape().len());
    let mut cuts = removals(shape, rules.is_square());
    if rules.form.has_budget() {
        let lower = [rules.bounds.budget.0, walk.budget / 2, walk.budget.saturating_sub(1)];
        cuts.extend(lower.map(|budget| Cut::Budget(budget.min(walk.budget))));
    }
    if rules.cells().contains(&Cell::key(0)) {
        cuts.extend((0..Cell::KEY_KINDS).map(Cut::DropKey));
    }
    cuts.push(Cut::Clear(0..cells));
    cuts.extend(stretches(cells).into_iter().flatten().map(Cut::Clear));
    if rules.max_level.is_some() {
        cuts.push(Cut::Lower(0..cells));
        cuts.extend((0..cells.min(SMALL_BOARD)).map(|cell| Cut::Lower(cell..cell + 1)));
    }
    cuts
}

/// Halves along every axis come before quarters along any.
fn removals(shape: Shape, is_square: bool) -> Vec<Cut> {
    let [floors, rows, cols] = [shape.floors, shape.rows, shape.cols].map(stretches);
    let mut cuts = Vec::new();
    for depth in 0..floors.len().max(rows.len()).max(cols.len()) {
        let [floors, rows, cols] =
            [&floors, &rows, &cols].map(|axis| axis.get(depth).cloned().unwrap_or_default());
        cuts.extend(floors.into_iter().map(|it| [it, NOTHING, NOTHING]));
        if is_square {
            let mirrored = |it: &Range<usize>| shape.cols - it.end..shape.cols - it.start;
            cuts.extend(rows.iter().map(|it| [NOTHING, it.clone(), it.clone()]));
            cuts.extend(rows.iter().map(|it| [NOTHING, it.clone(), mirrored(it)]));
        } else {
            cuts.extend(rows.into_iter().map(|it| [NOTHING, it, NOTHING]));
            cuts.extend(cols.into_iter().map(|it| [NOTHING, NOTHING, it]));
        }
    }
    if is_square && shape.rows <= SMALL_SQUARE {
        let pairs = (0..shape.len() as u32).map(|cell| shape.position(cell));
        cuts.extend(pairs.map(|(row, col)| [NOTHING, row..row + 1, col..col + 1]));
    }
    cuts.into_iter().map(Cut::Remove).collect()
}

/// An end that stood on a removed line moves to the next one.
fn remove(walk: &mut Walk, lines: &[Range<usize>; 3]) -> Option<()> {
    let old = walk.grid.shape();
    let [floors, rows, cols] = lines;
    let shape =
        Shape::new(old.rows - rows.len(), old.cols - cols.len(), old.floors - floors.len()).ok()?;
    let is_kept = |&cell: &u32| {
        let (row, col) = old.position(cell);
        !floors.contains(&old.floor(cell)) && !rows.contains(&row) && !cols.contains(&col)
    };
    let moved = |cell: u32| {
        let shift = |at: usize, gone: &Range<usize>, side: usize| {
            (at - (at.clamp(gone.start, gone.end) - gone.start)).min(side - 1)
        };
        let (row, col) = old.position(cell);
        let line = shift(old.floor(cell), floors, shape.floors) * shape.rows
            + shift(row, rows, shape.rows);
        (line * shape.cols + shift(col, cols, shape.cols)) as u32
    };
    let cells = (0..old.len() as u32).filter(is_kept).map(|cell| walk.grid.at(cell)).collect();
    walk.grid = Grid::new(shape, cells).ok()?;
    (walk.start, walk.goal) = (walk.start.map(moved), walk.goal.map(moved));
    Some(())
}
