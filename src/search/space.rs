//! What is searched: states, and the moves between them.

use serde::Serialize;

/// A state's number. Spaces keep these small and dense, so that arrays can stand in for maps.
pub type State = u32;

/// Fixed point, so that sums of √2 compare the same in whatever order they were added.
pub type Cost = u64;
/// The cost of one plain move.
pub const UNIT: Cost = 1 << 36;

/// What the moves of a space can cost. It decides which searches find the cheapest path.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Costs {
    /// Every move costs 1.
    Unit,
    ZeroOrOne,
    Any,
}

/// A legal move.
#[derive(Clone, Copy)]
pub struct Edge {
    pub to: State,
    pub cost: Cost,
}

/// What came of trying one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MoveResult {
    Queued,
    /// Queued again, because this way is cheaper.
    Improved,
    Seen,
    /// The other half of a bidirectional search has been here.
    Met,
    Outside,
    Wall,
    /// The cell belongs to a region of another colour.
    OtherColour,
    /// A diagonal that would cut a wall's corner.
    Corner,
    /// A door without its key.
    Locked,
    /// The hazard gets there first.
    Unsafe,
    /// No wall may be broken, or no jump made, any more.
    Spent,
    /// Other edges into the node have yet to be removed.
    Waits,
}

impl MoveResult {
    /// Whether the move put an entry in the frontier.
    pub fn is_queued(self) -> bool {
        matches!(self, Self::Queued | Self::Improved)
    }
}

pub trait Space {
    /// How many states there can be, or 0 where they are numbered as they turn up.
    fn capacity(&self) -> usize;

    fn costs(&self) -> Costs;

    fn starts(&self) -> Vec<State>;

    fn is_goal(&self, state: State) -> bool;

    /// How many moves are tried from `state`.
    fn move_count(&self, state: State) -> usize;

    /// Tries move number `index` from a state that was reached in `depth` moves.
    fn try_move(&mut self, from: State, index: usize, depth: u32) -> Result<Edge, MoveResult>;

    /// A cost that the rest of the way never falls below.
    fn estimate(&self, state: State) -> Cost;

    /// The one goal state, for searching backwards.
    fn sole_goal(&self) -> Option<State>;

    /// Where regions are counted: the next state that might begin one.
    fn next_region_start(&mut self) -> Option<State> {
        None
    }
}
