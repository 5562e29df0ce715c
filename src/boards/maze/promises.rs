//! Whether a maze keeps what its judge promises.

use super::{Bounds, Cell, Maze, Promise, Shape, Walk, passes};
use crate::boards::{Answer, Solve};
use crate::search::engine::{Finding, Plan};

impl Bounds {
    pub fn has_room_for(&self, rows: usize, cols: usize, floors: usize) -> bool {
        rows.max(cols) <= self.sides.1
            && floors <= self.max_floors
            && rows * cols * floors <= self.max_cells
    }
}

impl Maze {
    /// A board below the judge's least size counts, since people's own samples are small.
    pub fn keeps_promises(&self) -> bool {
        let (rules, walk) = (self.rules(), self.walk());
        let (bounds, Shape { rows, cols, floors, .. }) = (&rules.bounds, walk.grid.shape());
        bounds.has_room_for(rows, cols, floors)
            && (rows == cols || !rules.form.is_square)
            && (!rules.form.has_budget()
                || (bounds.budget.0..=bounds.budget.1).contains(&walk.budget))
            && bounds.promises.iter().all(|&promise| self.keeps(promise))
    }

    pub(super) fn has_answer(&self) -> bool {
        self.answer(&self.finding(), 0).is_some()
    }

    /// What the right search finds; no path where its states would be too many.
    pub(super) fn finding(&self) -> Finding {
        self.engine(&Plan::default()).map_or(Finding::Path(Vec::new()), |mut it| it.finish())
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
            // That is a promise about the text.
            Promise::MaxRectangles(_) => true,
        }
    }
}
