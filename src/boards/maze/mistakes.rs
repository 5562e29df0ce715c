//! Which mistakes a program for a maze can make.

use super::{
    Cell, ExtraState, Goal, Grid, GridSpace, Maze, Origin, OutputFormat, Passes, Promise, RuleBugs,
    Shape, Symbol, Walk, hazard,
};
use crate::boards::{MakeMistakes, Moves, Order, Solve};
use crate::error::InputError;
use crate::search::Costs;
use crate::search::engine::{Count, UNREACHED};
use crate::search::mistakes::{Mistake, overruns};
use crate::text::{Field, Layout};

impl MakeMistakes for Maze {
    fn mistake_applies(&self, mistake: Mistake) -> bool {
        let (rules, mechanics, count) = (self.rules(), self.walk().mechanics, self.count());
        let is_bfs = self.costs() == Costs::Unit;
        let has_hazards = rules.text_of(Symbol::Cell(Cell::HAZARD)).is_some();
        match mistake {
            Mistake::CountsMoves => count.start_distance() == 1,
            Mistake::CountsCells => matches!(count, Count::Moves | Count::Spread | Count::Farthest),
            Mistake::UsesStack => !count.is_of_regions(),
            Mistake::MarksOnDequeue | Mistake::SlowDequeue => is_bfs,
            Mistake::SwapsRowsCols => {
                rules.form.layout == Layout::Spaced && !rules.form.has(Field::Side)
            }
            Mistake::SingleSource => mechanics.origin == Origin::Sources && rules.passes.is_none(),
            Mistake::FlatVisited => is_bfs && mechanics.extra != ExtraState::Nothing,
            Mistake::HazardTie | Mistake::UnreachedHazard | Mistake::SingleHazard => has_hazards,
            Mistake::StartOnBorder => mechanics.goal == Goal::Border,
            Mistake::EntranceIsExit => mechanics.goal == Goal::OtherBorder,
            Mistake::StartIsGoal => is_bfs && self.may_start_at_goal(),
            Mistake::BlockedStart => {
                rules.has_implied_ends()
                    && !rules.bounds.has(Promise::OpenStart)
                    && rules.max_level.is_none()
            }
            Mistake::NothingToReach => count == Count::Spread,
            Mistake::TimePerDequeue => {
                matches!(count, Count::Moves | Count::Cells | Count::MovesOut | Count::Spread)
                    && matches!(rules.output, OutputFormat::NumberOr(_))
            }
            Mistake::FourWays => rules.moves == Moves::King && self.walk().moves == Moves::King,
            Mistake::DeepRecursion => count.is_of_regions() || count == Count::Bridge,
            Mistake::AllPaths => {
                mechanics.origin == Origin::Start && mechanics.goal != Goal::Everywhere
            }
            _ => false,
        }
    }

    fn has_four_moves(&self) -> bool {
        self.walk().move_list().len() == 4
    }

    fn overruns(&self, mistake: Mistake) -> bool {
        let walk = self.walk();
        let view = match self.rules().passes {
            // The search with the largest regions.
            Some(Passes::Colours) => &Passes::Colours.view(walk, 1),
            Some(passes) => &passes.view(walk, 0),
            None => walk,
        };
        let space = &mut GridSpace::new(view, hazard::arrivals(view), RuleBugs::default());
        match mistake {
            Mistake::DeepRecursion => overruns::recursion_is_too_deep(space),
            Mistake::AllPaths => overruns::paths_are_too_many(space),
            Mistake::SlowDequeue => overruns::shifts_are_too_many(space),
            _ => false,
        }
    }
}

impl Maze {
    /// The maze as a program with this mistake reads it.
    pub fn misread(self, mistake: Mistake) -> Result<Self, InputError> {
        let rules = self.rules();
        let mut walk = self.into_walk();
        match (mistake, walk.start) {
            // The same tokens, in rows of the other length.
            (Mistake::SwapsRowsCols, _) => {
                let Shape { rows, cols, floors, .. } = walk.grid.shape();
                walk.grid = Grid::new(Shape::new(cols, rows, floors)?, walk.grid.cells().to_vec())?;
            }
            // Each one that is read overwrites the one before, which then stands still.
            (Mistake::SingleHazard, _) => {
                let last = walk.grid.find(Cell::HAZARD).next_back().unwrap_or(0);
                let earlier = walk.grid.cells_mut()[..last as usize].iter_mut();
                earlier.filter(|cell| **cell == Cell::HAZARD).for_each(|cell| *cell = Cell::WALL);
            }
            (Mistake::BlockedStart, Some(start)) if walk.grid.at(start) == Cell::WALL => {
                walk.grid.cells_mut()[start as usize] = Cell::OPEN;
            }
            (Mistake::FourWays, _) => walk.moves = Moves::Orthogonal,
            _ => {}
        }
        Self::new(rules, walk)
    }

    pub fn reordered(self, order: Order) -> Result<Self, InputError> {
        let rules = self.rules();
        Self::new(rules, Walk { order, ..self.into_walk() })
    }

    /// The space that a program with this mistake, or with none, searches.
    pub(super) fn space(&self, mistake: Option<Mistake>) -> GridSpace {
        let walk = self.walk();
        let bugs = RuleBugs {
            first_source_only: mistake == Some(Mistake::SingleSource),
            ties_are_safe: mistake == Some(Mistake::HazardTie),
            unreached_is_unsafe: mistake == Some(Mistake::UnreachedHazard),
            entrance_is_exit: mistake == Some(Mistake::EntranceIsExit),
        };
        let mut arrivals = hazard::arrivals(walk);
        if bugs.unreached_is_unsafe {
            arrivals.resize(walk.grid.shape().len(), UNREACHED);
        }
        GridSpace::new(walk, arrivals, bugs)
    }

    fn may_start_at_goal(&self) -> bool {
        let rules = self.rules();
        self.walk().mechanics.goal == Goal::Cell
            && rules.text_of(Symbol::Goal).is_none()
            && !rules.bounds.has(Promise::DistinctEnds)
            && (rules.bounds.sides.0 == 1 || !rules.has_implied_ends())
    }
}
