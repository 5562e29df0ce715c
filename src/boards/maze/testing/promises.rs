//! Whether a judge could give a maze.

use super::text::overlapping_rectangles;
use crate::boards::Answer;
use crate::boards::maze::{Cell, Maze, MazeRules, Promise, Shape, Symbol, Walk, passes};

impl Maze {
    /// The maze, if its judge could give it once the ends and the border are set right.
    pub(super) fn judged(rules: &'static MazeRules, mut walk: Walk) -> Option<Self> {
        let (bounds, shape) = (&rules.bounds, walk.grid.shape());
        if bounds.has(Promise::WalledBorder) {
            for cell in (0..shape.len() as u32).filter(|&cell| shape.is_on_border(cell)) {
                walk.grid.cells_mut()[cell as usize] = Cell::WALL;
            }
        }
        let ends = [
            (walk.start, Promise::OpenStart, Symbol::Start),
            (walk.goal, Promise::OpenGoal, Symbol::Goal),
        ];
        for (end, promise, symbol) in ends {
            if let Some(end) =
                end.filter(|_| bounds.has(promise) || rules.text_of(symbol).is_some())
            {
                walk.grid.cells_mut()[end as usize] = Cell::OPEN;
            }
        }
        Self::new(rules, walk).ok().filter(|maze| {
            maze.is_within_bounds()
                && maze.omissions().is_empty()
                && bounds.promises.iter().all(|&promise| maze.keeps(promise))
        })
    }

    pub(super) fn has_answer(&self) -> bool {
        self.answer(&self.finding(), 0).is_some()
    }

    fn is_within_bounds(&self) -> bool {
        let (rules, walk) = (self.rules(), self.walk());
        let (bounds, shape) = (&rules.bounds, walk.grid.shape());
        let Shape { rows, cols, floors, .. } = shape;
        [rows, cols].iter().all(|side| (bounds.sides.0..=bounds.sides.1).contains(side))
            && floors <= bounds.max_floors
            && shape.len() <= bounds.max_cells
            && (rows == cols || !rules.is_square())
            && (!rules.form.has_budget()
                || (bounds.budget.0..=bounds.budget.1).contains(&walk.budget))
    }

    fn keeps(&self, promise: Promise) -> bool {
        let Walk { grid, start, goal, budget, .. } = self.walk();
        let (shape, count) = (grid.shape(), |kind| grid.find(kind).count());
        match promise {
            Promise::OpenStart => start.is_some_and(|cell| grid.at(cell) == Cell::OPEN),
            Promise::OpenGoal => goal.is_some_and(|cell| grid.at(cell) == Cell::OPEN),
            Promise::DistinctEnds => start != goal,
            Promise::HasPath => self.has_answer(),
            Promise::WalledBorder => !grid.find(Cell::OPEN).any(|cell| shape.is_on_border(cell)),
            Promise::AtLeastOne(kind) => count(kind) >= 1,
            Promise::ExactlyOne(kind) => count(kind) == 1,
            Promise::NotAllWalls => count(Cell::WALL) < shape.len(),
            Promise::TwoIslands => passes::islands(self.walk()).len() == 2,
            Promise::SeveralIslands => passes::islands(self.walk()).len() >= 2,
            Promise::PairedKeys => {
                let keys = self.walk().keys().len() as u8;
                let is_paired = |kind| {
                    [Cell::key(kind), Cell::door(kind)].map(count) == [usize::from(kind < keys); 2]
                };
                keys > 0 && (0..Cell::KEY_KINDS).all(is_paired)
            }
            Promise::BudgetWithinCells => *budget as usize <= shape.len(),
            Promise::MaxRectangles(most) => overlapping_rectangles(grid).len() <= most,
        }
    }
}
