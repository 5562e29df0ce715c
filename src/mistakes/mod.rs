//! The classic wrong programs, as variations of a run.

mod expose;
mod inquiry;
mod symptom;

pub use inquiry::Report;
pub use inquiry::{Diagnosis, Inquiry};
pub use symptom::Symptom;

use crate::error::{Cause, InputError};
use crate::grid::{Carry, Cell, Grid, Origin, Shape};
use crate::problem::{Count, Layout, Maze, Problem, Symbol};
use crate::run::{Algorithm, Plan};
use serde::Serialize;

/// Dequeues that a program may make beyond one for each state, before it counts as too slow.
const SPARE_DEQUEUES: u64 = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    CountsMoves,
    CountsCells,
    UsesStack,
    MarksOnDequeue,
    SwapsRowsCols,
    SingleSource,
    FlatVisited,
    HazardTie,
    BlankWraps,
}

impl Mistake {
    const ALL: [(Self, &str); 9] = [
        (Self::CountsMoves, "counts-moves"),
        (Self::CountsCells, "counts-cells"),
        (Self::UsesStack, "uses-stack"),
        (Self::MarksOnDequeue, "marks-on-dequeue"),
        (Self::SwapsRowsCols, "swaps-rows-cols"),
        (Self::SingleSource, "single-source"),
        (Self::FlatVisited, "flat-visited"),
        (Self::HazardTie, "hazard-tie"),
        (Self::BlankWraps, "blank-wraps"),
    ];

    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn by_id(id: &str) -> Result<Self, InputError> {
        let found = Self::ALL.into_iter().find(|&(_, known)| known == id);
        Ok(found.ok_or_else(|| Cause::BadValue { name: "mistake", value: id.into() })?.0)
    }

    /// The mistakes that a program for `problem` could make.
    pub fn possible(problem: &Problem) -> Vec<Self> {
        Self::ALL.into_iter().map(|(it, _)| it).filter(|it| it.applies_to(problem)).collect()
    }

    fn applies_to(self, problem: &Problem) -> bool {
        let Problem::Maze(maze) = problem else {
            return matches!(self, Self::CountsCells | Self::UsesStack | Self::BlankWraps);
        };
        let (walk, form, count) = (maze.walk(), &maze.rules().form, maze.count());
        let is_bfs = !walk.is_weighted();
        match self {
            Self::CountsMoves => count.first() == 1,
            Self::CountsCells => matches!(count, Count::Moves | Count::Spread | Count::Farthest),
            Self::UsesStack => count != Count::Regions,
            Self::MarksOnDequeue => is_bfs,
            Self::SwapsRowsCols => form.layout == Layout::Spaced,
            Self::SingleSource => walk.mechanics.origin == Origin::Sources,
            Self::FlatVisited => is_bfs && walk.mechanics.carry != Carry::Nothing,
            Self::HazardTie => maze.maze_rules().text_of(Symbol::Cell(Cell::HAZARD)).is_some(),
            Self::BlankWraps => false,
        }
    }

    /// The problem as the mistaken program sees it, and how that program searches.
    pub fn commit(self, problem: &Problem) -> Result<(Problem, Plan), InputError> {
        let states = if let Problem::Maze(maze) = problem { maze.walk().states() } else { 0 };
        let max_states = Some(states + SPARE_DEQUEUES);
        let mut plan = Plan { algorithm: Algorithm::Bfs, max_states, ..Plan::default() };
        let variation = &mut plan.variation;
        match (self, problem) {
            (Self::CountsMoves, _) => variation.first = Some(0),
            (Self::CountsCells, _) => variation.first = Some(1),
            (Self::UsesStack, _) => variation.habits.takes_newest = true,
            (Self::MarksOnDequeue, _) => variation.habits.marks_late = true,
            (Self::SingleSource, _) => variation.lapses.first_source_only = true,
            (Self::FlatVisited, _) => variation.lapses.one_mark_a_cell = true,
            (Self::HazardTie, _) => variation.lapses.ties_are_safe = true,
            // Wrapping can cross the parity classes, so parity must not answer for the search.
            (Self::BlankWraps, _) => (variation.blank_wraps, plan.exhaustive) = (true, true),
            (Self::SwapsRowsCols, Problem::Maze(maze)) => return Ok((swapped(maze)?, plan)),
            (Self::SwapsRowsCols, _) => return Err(problem.rules().refuse(self.id())),
        }
        Ok((problem.clone(), plan))
    }
}

/// The same tokens, read into rows of the other length.
fn swapped(maze: &Maze) -> Result<Problem, InputError> {
    let mut walk = maze.walk().clone();
    let Shape { rows, cols, floors, .. } = walk.grid.shape();
    walk.grid = Grid::new(Shape::new(cols, rows, floors)?, walk.grid.cells().to_vec())?;
    Maze::new(maze.rules(), walk).map(Problem::Maze)
}
