//! The parts that a walk on a grid is put together from.

use super::{Cell, Description, Grid};
use crate::boards::{Move, Moves, Order};
use crate::search::Costs;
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
pub enum ExtraState {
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
pub enum MoveStyle {
    Step,
    /// On until a wall or the edge.
    Slide,
    /// Through anything: a wall costs 1 and an open cell nothing.
    Dig,
    /// A step that costs the level of the cell that it enters.
    Pay,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mechanics {
    pub origin: Origin,
    pub goal: Goal,
    pub extra: ExtraState,
    pub style: MoveStyle,
    /// A wall under the start is ignored, and one under the goal can be broken. Otherwise either
    /// means that there is no path.
    pub ends_may_be_walls: bool,
}

impl Mechanics {
    pub const WALK: Self = Self {
        origin: Origin::Start,
        goal: Goal::Cell,
        extra: ExtraState::Nothing,
        style: MoveStyle::Step,
        ends_may_be_walls: false,
    };
    pub const FLOOD: Self = Self { origin: Origin::Sources, goal: Goal::Everywhere, ..Self::WALK };
    pub const REGIONS: Self = Self { origin: Origin::Regions, ..Self::FLOOD };
}

/// A grid and all that decides how it is walked.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    pub grid: Grid,
    /// Where the cells are rooms: each one's right and lower wall, as a `Cell::room`.
    pub thin_walls: Option<Grid>,
    /// Present under the rule set `maze`.
    pub description: Option<Description>,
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
    pub fn move_list(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.moves != Moves::Knight {
            moves.extend(self.order.moves());
        }
        if matches!(self.moves, Moves::King | Moves::Octile) {
            moves.extend(Move::DIAGONALS);
        }
        if self.grid.shape().floors > 1 {
            moves.extend(Move::STAIRS);
        }
        if self.moves == Moves::Knight || self.mechanics.extra == ExtraState::Jumps {
            moves.extend(Move::JUMPS);
        }
        moves
    }

    /// The kinds of key that lie on the board. Bit `n` of a plane stands for the `n`th.
    pub fn keys(&self) -> Vec<u8> {
        match self.mechanics.extra {
            ExtraState::Keys => (0..Cell::KEY_KINDS)
                .filter(|&kind| self.grid.cells().contains(&Cell::key(kind)))
                .collect(),
            ExtraState::Lever => vec![0],
            _ => Vec::new(),
        }
    }

    /// How many values the carried state can take. No shortest path needs more than the caps here.
    pub fn planes(&self) -> usize {
        let shape = self.grid.shape();
        match self.mechanics.extra {
            ExtraState::Nothing => 1,
            ExtraState::Breaks => (self.budget as usize).min(shape.rows + shape.cols) + 1,
            ExtraState::Jumps => (self.budget as usize).min(shape.len()) + 1,
            ExtraState::Keys | ExtraState::Lever => 1 << self.keys().len(),
        }
    }

    pub fn states(&self) -> u64 {
        self.grid.shape().len() as u64 * self.planes() as u64
    }

    pub fn has_hazard(&self) -> bool {
        self.grid.contains(Cell::HAZARD)
    }

    pub fn starts_in_water(&self) -> bool {
        self.start.is_some_and(|start| self.grid.at(start) == Cell::WATER)
    }

    pub fn costs(&self) -> Costs {
        match (self.mechanics.style, self.moves) {
            (MoveStyle::Dig, _) => Costs::ZeroOrOne,
            (MoveStyle::Pay, _) | (_, Moves::Octile) => Costs::Any,
            _ => Costs::Unit,
        }
    }

    /// One goal and only walls in the way, so that every move can be taken back.
    pub fn is_plain(&self) -> bool {
        let Mechanics { goal, extra, style, .. } = self.mechanics;
        (goal, extra, style) == (Goal::Cell, ExtraState::Nothing, MoveStyle::Step)
            && !self.has_hazard()
            && !self.starts_in_water()
    }
}
