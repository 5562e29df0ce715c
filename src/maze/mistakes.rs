//! Which mistakes a program for a maze can make.

use super::{Cell, ExtraState, Grid, Maze, Origin, Shape, Symbol};
use crate::engine::Count;
use crate::error::InputError;
use crate::kind::{MakeMistakes, Solve};
use crate::mistakes::Mistake;
use crate::search::Costs;
use crate::text::{Field, Layout};

impl MakeMistakes for Maze {
    fn invites(&self, mistake: Mistake) -> bool {
        let (rules, mechanics, count) = (self.rules(), self.walk().mechanics, self.count());
        let is_bfs = self.costs() == Costs::Unit;
        match mistake {
            Mistake::CountsMoves => count.first() == 1,
            Mistake::CountsCells => matches!(count, Count::Moves | Count::Spread | Count::Farthest),
            Mistake::UsesStack => !count.is_of_regions(),
            Mistake::MarksOnDequeue => is_bfs,
            Mistake::SwapsRowsCols => {
                rules.form.layout == Layout::Spaced && !rules.form.has(Field::Side)
            }
            Mistake::SingleSource => mechanics.origin == Origin::Sources && rules.passes.is_none(),
            Mistake::FlatVisited => is_bfs && mechanics.extra != ExtraState::Nothing,
            Mistake::HazardTie => rules.text_of(Symbol::Cell(Cell::HAZARD)).is_some(),
            _ => false,
        }
    }
}

impl Maze {
    /// The maze as a program with this mistake reads it.
    pub fn misread(self, mistake: Mistake) -> Result<Self, InputError> {
        if mistake != Mistake::SwapsRowsCols {
            return Ok(self);
        }
        // The same tokens, in rows of the other length.
        let rules = self.rules();
        let mut walk = self.into_walk();
        let Shape { rows, cols, floors, .. } = walk.grid.shape();
        walk.grid = Grid::new(Shape::new(cols, rows, floors)?, walk.grid.cells().to_vec())?;
        Self::new(rules, walk)
    }
}
