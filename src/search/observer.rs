//! Watching a search. The observer is a type parameter, so an unwatched search pays nothing.

use super::{Cost, NodeId};
use serde::Serialize;

/// What came of trying one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Queued,
    /// Queued again, because this way is cheaper.
    Improved,
    Seen,
    /// The other half of a bidirectional search has been here.
    Met,
    Outside,
    Wall,
    /// A diagonal that would cut a wall's corner.
    Corner,
    /// A door without its key.
    Locked,
    /// The hazard gets there first.
    Unsafe,
    /// No wall may be broken, or no jump made, any more.
    Spent,
}

/// The end that a node was reached from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Forward,
    Backward,
}

/// Hears each event as it happens. `seeded` and `queued` come once for every node, in tree order.
pub trait Observer {
    fn seeded(&mut self, _side: Side) {}
    fn dequeued(&mut self, _node: NodeId) {}
    fn checked(&mut self, _way: usize, _verdict: Verdict) {}
    fn queued(&mut self, _way: usize, _edge_cost: Cost) {}
}

/// The observer that hears nothing.
pub struct Silent;

impl Observer for Silent {}
