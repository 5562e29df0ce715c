//! Numbers small boards by arithmetic: the blank's cell, and the rank of the tiles in reading order.
//!
//! A sideways move keeps that rank. A vertical one rotates a row's worth of tiles, which changes
//! only their own digits of the rank in the factorial number system, and a small table says how.

use super::permutation::{Permutation, factorial, rank, unrank};
use super::shape::Shape;
use crate::search::State;

const RANK_BITS: u32 = u16::BITS;

/// What moving one tile past a run of others does to a rank.
struct Rotation {
    /// The value of the lowest digit that changes.
    weight: u32,
    /// What to add to the rank, by the value of the digits that change.
    changes: Vec<u16>,
}

impl Rotation {
    fn new(tiles: usize, from: usize, to: usize) -> Self {
        let (first, last) = (from.min(to), from.max(to));
        let weight = factorial(tiles - 1 - last);
        let change = |before: usize| {
            let mut order = unrank(before, tiles);
            for step in 0..last - first {
                let at = if from < to { first + step } else { last - 1 - step };
                order.swap(at, at + 1);
            }
            rank(&order[..tiles]).wrapping_sub(before as u16)
        };
        let changes =
            (0..factorial(tiles - first) / weight).map(|it| change(it * weight)).collect();
        Self { weight: weight as u32, changes }
    }

    #[inline(always)]
    fn apply(&self, rank: u16) -> u16 {
        let digits = u32::from(rank) / self.weight % self.changes.len() as u32;
        rank.wrapping_add(self.changes[digits as usize])
    }
}

pub struct Ranked {
    shape: Shape,
    /// For the blank going down from each cell, and for it coming back up.
    rotations: Vec<[Rotation; 2]>,
}

impl Ranked {
    pub const MAX_CELLS: usize = size_of::<Permutation>() + 1;

    pub fn new(shape: Shape) -> Self {
        let tiles = shape.cells() - 1;
        let between = |upper: usize| {
            let lower = upper + shape.cols - 1;
            [Rotation::new(tiles, lower, upper), Rotation::new(tiles, upper, lower)]
        };
        Self { shape, rotations: (0..shape.cells() - shape.cols).map(between).collect() }
    }

    pub fn state_limit(&self) -> usize {
        self.shape.cells() << RANK_BITS
    }

    pub fn number(tiles: &[u8], blank: u8) -> State {
        let mut order = tiles.to_vec();
        order.remove(blank.into());
        State::from(blank) << RANK_BITS | State::from(rank(&order))
    }

    pub fn tiles(&self, state: State) -> Vec<u8> {
        let count = self.shape.cells() - 1;
        let mut tiles =
            unrank((state as u16).into(), count).map(|value| value + 1)[..count].to_vec();
        tiles.insert(Self::blank(state).into(), 0);
        tiles
    }

    #[inline(always)]
    pub fn blank(state: State) -> u8 {
        (state >> RANK_BITS) as u8
    }

    /// The board after the blank has gone to `target`.
    #[inline(always)]
    pub fn slide(&self, state: State, target: u8) -> State {
        let (blank, mut rank) = (Self::blank(state), state as u16);
        if blank.abs_diff(target) > 1 {
            rank = self.rotations[usize::from(blank.min(target))][usize::from(target < blank)]
                .apply(rank);
        }
        State::from(target) << RANK_BITS | State::from(rank)
    }
}
