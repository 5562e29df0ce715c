//! What a judge promises about the mazes that it gives.

use super::Cell;

/// Both ends of each range are included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The least and the most rows, and so columns.
    pub sides: (usize, usize),
    pub max_floors: usize,
    pub max_cells: usize,
    /// K, where the input has one.
    pub budget: (u32, u32),
    /// The lowest cost or height.
    pub min_level: u8,
    /// How many times over an accepted program may search the board: a small one allows brute force.
    pub searches: u64,
    pub promises: &'static [Promise],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Promise {
    OpenStart,
    OpenGoal,
    DistinctEnds,
    HasPath,
    WalledBorder,
    AtLeastOne(Cell),
    ExactlyOne(Cell),
    NotAllWalls,
    TwoIslands,
    SeveralIslands,
    /// One key or more, lettered without a gap; each of them and its door stand once.
    PairedKeys,
    BudgetWithinCells,
    MaxRectangles(usize),
}

pub const fn sides(least: usize, most: usize) -> Bounds {
    Bounds {
        sides: (least, most),
        max_floors: 1,
        max_cells: usize::MAX,
        budget: (0, 0),
        min_level: 0,
        searches: 1,
        promises: &[],
    }
}

impl Bounds {
    pub const fn promising(self, promises: &'static [Promise]) -> Self {
        Self { promises, ..self }
    }

    pub fn has(&self, promise: Promise) -> bool {
        self.promises.contains(&promise)
    }
}
