//! A sliding puzzle as a state space. A state is the number of a whole board.

use super::Board;
use super::listed::Listed;
use super::ranked::Ranked;
use super::shape::Shape;
use crate::grid::{Order, Way};
use crate::search::{Cost, Edge, Space, State, UNIT, Verdict};
use std::borrow::Cow;

enum Numbering {
    Ranked(Ranked),
    Listed(Listed),
}

pub struct TileSpace {
    shape: Shape,
    /// Where the blank goes from each cell, by each way.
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
        let target = |cell: usize, way: Way| match way.cols {
            -1 | 1 if blank_wraps => {
                cell.checked_add_signed(way.cols.into()).filter(|&to| to < cells)
            }
            _ => start.neighbour(cell, way),
        };
        let targets = |cell| order.ways().map(|way| target(cell, way).map(|to| to as u8));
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

    pub fn tiles(&self, state: State) -> Cow<'_, [u8]> {
        match &self.numbering {
            Numbering::Ranked(ranked) => ranked.tiles(state).into(),
            Numbering::Listed(listed) => listed.tiles(state).into(),
        }
    }

    #[inline(always)]
    pub fn blank(&self, state: State) -> u8 {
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

    fn ways(&self) -> usize {
        4
    }

    fn starts(&self) -> Vec<State> {
        vec![self.start]
    }

    fn is_goal(&self, state: State) -> bool {
        state == self.goal
    }

    #[inline(always)]
    fn step(&mut self, from: State, way: usize, _depth: u32) -> Result<Edge, Verdict> {
        let target = self.targets[usize::from(self.blank(from))][way].ok_or(Verdict::Outside)?;
        let to = match &mut self.numbering {
            Numbering::Ranked(ranked) => ranked.slide(from, target),
            Numbering::Listed(listed) => listed.slide(from, target),
        };
        Ok(Edge { to, cost: UNIT })
    }

    /// The Manhattan distance.
    fn estimate(&self, state: State) -> Cost {
        let distance = |(cell, &tile): (u8, &u8)| {
            let (row, col) = self.shape.position(cell);
            let (home_row, home_col) = self.shape.position(self.homes[usize::from(tile)]);
            if tile == 0 { 0 } else { row.abs_diff(home_row) + col.abs_diff(home_col) }
        };
        (0..).zip(&*self.tiles(state)).map(distance).sum::<usize>() as Cost * UNIT
    }

    fn sole_goal(&self) -> Option<State> {
        Some(self.goal)
    }
}
