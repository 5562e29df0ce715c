//! Whether a judge could give a maze.

use super::text::overlapping_rectangles;
use crate::boards::maze::{Cell, Maze, MazeRules, Promise, Shape, Symbol, Walk};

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
            maze.keeps_promises() && maze.omissions().is_empty() && maze.is_fit_for_a_test()
        })
    }

    /// Readers take smaller boards than judges give, and any number of rectangles.
    fn is_fit_for_a_test(&self) -> bool {
        let (rules, walk) = (self.rules(), self.walk());
        let Shape { rows, cols, .. } = walk.grid.shape();
        let is_listable = |promise: &Promise| match *promise {
            Promise::MaxRectangles(most) => overlapping_rectangles(&walk.grid).len() <= most,
            _ => true,
        };
        rows.min(cols) >= rules.bounds.sides.0 && rules.bounds.promises.iter().all(is_listable)
    }
}
