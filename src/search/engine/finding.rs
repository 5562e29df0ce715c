//! What a search is run for, and what it finds.

use super::Forest;
use serde::{Deserialize, Serialize};

/// The distance of a cell that was never reached.
pub const UNREACHED: u32 = u32::MAX;

/// What the answer counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[derive(strum::EnumString, strum::IntoStaticStr)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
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
    /// The size of the largest region.
    Largest,
    /// The most regions that any of several searches finds.
    MostRegions,
    /// The fewest cells that join two regions.
    Bridge,
    /// The open cells that a shortest path does not need.
    Spare,
    /// The sum of the costs along the path.
    Cost,
}

impl Count {
    /// What the start counts as, and so shows.
    pub fn start_distance(self) -> u32 {
        matches!(self, Self::Cells | Self::MovesOut | Self::Spare).into()
    }

    /// Whether only regions matter, and no distance.
    pub fn is_of_regions(self) -> bool {
        matches!(self, Self::Regions | Self::Largest | Self::MostRegions)
    }
}

/// What a search found, whatever the rules make of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// The cell of each state from the start to the goal; none where there is no solution.
    Path(Vec<u32>),
    /// A path, and how many are as short.
    PathAndWays(Vec<u32>, u64),
    /// Moves to each cell.
    Distances(Vec<u32>),
    /// The size of each region.
    Regions(Vec<u32>),
    /// How many regions each of several searches found.
    Counts(Vec<u32>),
    /// Where each cell was reached from.
    Forest(Forest),
    /// What a question about a graph asks for.
    Nodes(Vec<u32>),
}

impl Finding {
    /// Empty where the search was not for a path.
    pub fn path(&self) -> &[u32] {
        if let Self::Path(path) | Self::PathAndWays(path, _) = self { path } else { &[] }
    }

    pub fn nodes(&self) -> &[u32] {
        if let Self::Nodes(nodes) = self { nodes } else { &[] }
    }

    pub fn into_nodes(self) -> Vec<u32> {
        if let Self::Nodes(nodes) = self { nodes } else { Vec::new() }
    }

    pub fn into_path(self) -> Vec<u32> {
        if let Self::Path(path) | Self::PathAndWays(path, _) = self { path } else { Vec::new() }
    }
}
