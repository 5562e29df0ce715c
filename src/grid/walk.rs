//! The parts that a walk on a grid is put together from.

use super::{Cell, Grid, Moves, Order, Way};
use serde::Serialize;

/// Where the search begins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Start,
    /// Every source cell at once.
    Sources,
    /// Each open cell in turn that no earlier search has reached.
    Regions,
}

/// Where the search ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    /// The goal cell, with the lever pulled if the walker carries one.
    Cell,
    AnyExit,
    Border,
    /// A border cell other than the start.
    OtherBorder,
    AllKeys,
    /// Nowhere: it visits all that it can.
    Everywhere,
}

/// What a state holds beside its cell. Each value makes a plane of the search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Carry {
    Nothing,
    /// How many walls were entered, up to the budget.
    Breaks,
    /// How many knight jumps were made, up to the budget.
    Jumps,
    Keys,
    Lever,
}

/// How a move is made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Gait {
    Step,
    /// On until a wall or the edge.
    Slide,
    /// Through anything: a wall costs 1 and an open cell nothing.
    Dig,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Mechanics {
    pub origin: Origin,
    pub goal: Goal,
    pub carry: Carry,
    pub gait: Gait,
}

/// A grid and all that decides how it is walked.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    pub grid: Grid,
    pub mechanics: Mechanics,
    /// Present with [`Origin::Start`].
    pub start: Option<u32>,
    /// Present with [`Goal::Cell`].
    pub goal: Option<u32>,
    /// The most breaks or jumps.
    pub budget: u32,
    pub moves: Moves,
    pub order: Order,
}

impl Walk {
    /// Every move, in the order in which it is tried.
    pub fn ways(&self) -> Vec<Way> {
        let mut ways = Vec::new();
        if self.moves != Moves::Knight {
            ways.extend(self.order.ways());
        }
        if matches!(self.moves, Moves::King | Moves::Octile) {
            ways.extend(Way::DIAGONALS);
        }
        if self.grid.shape().floors > 1 {
            ways.extend(Way::STAIRS);
        }
        if self.moves == Moves::Knight || self.mechanics.carry == Carry::Jumps {
            ways.extend(Way::JUMPS);
        }
        ways
    }

    /// The kinds of key that lie on the board. Bit `n` of a plane stands for the `n`th.
    pub fn keys(&self) -> Vec<u8> {
        match self.mechanics.carry {
            Carry::Keys => (0..Cell::KEY_KINDS)
                .filter(|&kind| self.grid.cells().contains(&Cell::key(kind)))
                .collect(),
            Carry::Lever => vec![0],
            _ => Vec::new(),
        }
    }

    /// How many values the carried state can take. No shortest path needs more than the caps here.
    pub fn planes(&self) -> usize {
        let shape = self.grid.shape();
        match self.mechanics.carry {
            Carry::Nothing => 1,
            Carry::Breaks => (self.budget as usize).min(shape.rows + shape.cols) + 1,
            Carry::Jumps => (self.budget as usize).min(shape.len()) + 1,
            Carry::Keys | Carry::Lever => 1 << self.keys().len(),
        }
    }

    pub fn states(&self) -> u64 {
        self.grid.shape().len() as u64 * self.planes() as u64
    }

    pub fn has_hazard(&self) -> bool {
        !self.grid.is_bare() && self.grid.cells().contains(&Cell::HAZARD)
    }

    /// Whether moves differ in cost, so that the fewest moves need not be the best.
    pub fn is_weighted(&self) -> bool {
        self.moves == Moves::Octile || self.mechanics.gait == Gait::Dig
    }

    /// One start, one goal, and only walls in the way.
    pub fn is_plain(&self) -> bool {
        let Mechanics { goal, carry, gait, .. } = self.mechanics;
        (goal, carry, gait) == (Goal::Cell, Carry::Nothing, Gait::Step) && !self.has_hazard()
    }
}
