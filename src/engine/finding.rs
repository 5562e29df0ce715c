//! What a search is run for, and what it finds.

use serde::Serialize;

/// The distance of a cell that was never reached.
pub const UNREACHED: u32 = u32::MAX;

/// What the answer counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Count {
    Moves,
    /// Both ends of the path.
    Cells,
    /// Moves, and one more to step off the board.
    MovesOut,
    Walls,
    /// The path's cost under octile moves.
    Length,
    /// Moves until every open cell is reached.
    Spread,
    /// The largest distance in the table.
    Farthest,
    Regions,
}

impl Count {
    /// What the start counts as, and so shows.
    pub fn first(self) -> u32 {
        matches!(self, Self::Cells | Self::MovesOut).into()
    }
}

/// What a search found, whatever the rules make of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// The cell of each state from the start to the goal; none where there is no solution.
    Path(Vec<u32>),
    /// Moves to each cell.
    Distances(Vec<u32>),
    /// The size of each region.
    Regions(Vec<u32>),
}

impl Finding {
    /// Empty where the search was not for a path.
    pub fn path(&self) -> &[u32] {
        if let Self::Path(path) = self { path } else { &[] }
    }
}
