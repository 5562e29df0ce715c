//! Watching a search. The observer is a type parameter, so an unwatched search pays nothing.

use super::{Cost, MoveResult, NodeId};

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
    /// In place of `dequeued`, under recursion: a call runs on from this move, and stays on the stack.
    fn resumed(&mut self, _node: NodeId, _first_move: usize) {}
    fn returned(&mut self, _node: NodeId) {}
    /// The entry that was just dequeued is out of date, and is dropped.
    fn discarded(&mut self) {}
    fn queued(&mut self, _edge_cost: Cost) {}
    /// Comes for each move in turn, after `queued` if the move queued a state.
    fn checked(&mut self, _verdict: MoveResult) {}
}

/// The observer that hears nothing.
pub struct Silent;

impl Observer for Silent {}
