//! A sliding puzzle as a state space. A state is the number of a whole board.

use super::Board;
use super::listed::Listed;
use super::ranked::Ranked;
use super::shape::Shape;
use crate::boards::{Move, Order};
use crate::search::engine::BoardSpace;
use crate::search::fast::FastSpace;
use crate::search::{Cost, Costs, Edge, MoveResult, Space, State, UNIT};
use std::borrow::Cow;

enum Numbering {
    Ranked(Ranked),
    Listed(Listed),
}

pub struct TileSpace {
    shape: Shape,
    /// Where the blank goes from each cell, by each move.
    targets: Vec<[Option<u8>; 4]>,
    /// Each tile's cell in the goal.
    homes: Vec<u8>,
    numbering: Numbering,
    start: State,
    goal: State,
}

impl TileSpace {
    /// With `blank_wraps`, left and right are -1 and +1 in the flat array, even across a row's end.
    pub fn new(start: &Board, goal: &Board, order: Order, blank_wraps: bool) -> Self {
        let (shape, cells) = (start.shape(), start.tiles().len());
        let target = |cell: usize, step: Move| match step.cols {
            -1 | 1 if blank_wraps => {
                cell.checked_add_signed(step.cols.into()).filter(|&to| to < cells)
            }
            _ => start.neighbour(cell, step),
        };
        let targets = |cell| order.moves().map(|step| target(cell, step).map(|to| to as u8));
        let mut numbering = if cells <= Ranked::MAX_CELLS {
            Numbering::Ranked(Ranked::new(shape))
        } else {
            Numbering::Listed(Listed::new(cells))
        };
        let mut number = |board: &Board| match &mut numbering {
            Numbering::Ranked(_) => Ranked::number(board.tiles(), board.blank() as u8),
            Numbering::Listed(listed) => listed.number(board.tiles(), board.blank() as u8),
        };
        Self {
            shape,
            targets: (0..cells).map(targets).collect(),
            homes: goal.cells_by_tile(),
            start: number(start),
            goal: number(goal),
            numbering,
        }
    }

    /// A number above every state's, where that is known beforehand.
    pub fn state_limit(&self) -> Option<usize> {
        match &self.numbering {
            Numbering::Ranked(ranked) => Some(ranked.state_limit()),
            Numbering::Listed(_) => None,
        }
    }

    fn board(&self, state: State) -> Cow<'_, [u8]> {
        match &self.numbering {
            Numbering::Ranked(ranked) => ranked.tiles(state).into(),
            Numbering::Listed(listed) => listed.tiles(state).into(),
        }
    }

    #[inline(always)]
    fn blank(&self, state: State) -> u8 {
        match &self.numbering {
            Numbering::Ranked(_) => Ranked::blank(state),
            Numbering::Listed(listed) => listed.blank(state),
        }
    }
}

impl Space for TileSpace {
    fn capacity(&self) -> usize {
        0
    }

    fn costs(&self) -> Costs {
        Costs::Unit
    }

    fn move_count(&self, _state: State) -> usize {
        4
    }

    fn starts(&self) -> Vec<State> {
        vec![self.start]
    }

    fn is_goal(&self, state: State) -> bool {
        state == self.goal
    }

    fn try_move(&mut self, from: State, index: usize, _depth: u32) -> Result<Edge, MoveResult> {
        self.neighbour(from, index).map(|to| Edge { to, cost: UNIT }).ok_or(MoveResult::Outside)
    }

    /// The Manhattan distance.
    fn estimate(&self, state: State) -> Cost {
        let distance = |(cell, &tile): (u8, &u8)| {
            let (row, col) = self.shape.position(cell);
            let (home_row, home_col) = self.shape.position(self.homes[usize::from(tile)]);
            if tile == 0 { 0 } else { row.abs_diff(home_row) + col.abs_diff(home_col) }
        };
        (0..).zip(&*self.board(state)).map(distance).sum::<usize>() as Cost * UNIT
    }

    fn sole_goal(&self) -> Option<State> {
        Some(self.goal)
    }
}

impl FastSpace for TileSpace {
    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        state == self.goal
    }

    #[inline(always)]
    fn neighbour(&mut self, from: State, index: usize) -> Option<State> {
        let target = self.targets[usize::from(self.blank(from))][index]?;
        Some(match &mut self.numbering {
            Numbering::Ranked(ranked) => ranked.slide(from, target),
            Numbering::Listed(listed) => listed.slide(from, target),
        })
    }
}

impl BoardSpace for TileSpace {
    fn cell_count(&self) -> usize {
        self.shape.cells()
    }

    fn cell(&self, state: State) -> u32 {
        self.blank(state).into()
    }

    fn tiles(&self, state: State) -> Vec<u8> {
        self.board(state).into_owned()
    }
}
