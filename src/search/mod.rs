//! BFS and its relatives over a state space. Nothing here knows a grid or a tile.

mod best_first;
mod bfs;
mod bidirectional;
pub mod fast;
mod observer;
mod queue;
mod regions;
mod space;
mod tree;
mod visited;

pub use best_first::{BestFirst, Priority};
pub use bfs::Bfs;
pub use bidirectional::Bidirectional;
pub use observer::{Observer, Side, Silent};
pub use queue::{Fifo, Queue, Stack};
pub use regions::{AddStart, EachRegion};
pub use space::{Cost, Costs, Edge, Space, State, UNIT, Verdict};
pub use tree::{End, NodeId, Tree};
pub use visited::{BitSet, VisitedSet};

/// A search that can be paused after any dequeue.
pub trait Search {
    /// Dequeues until the search ends or `self.expanded()` reaches `until`.
    fn advance<S, O>(&mut self, space: &mut S, observer: &mut O, until: u64) -> Option<End>
    where
        S: Space + ?Sized,
        O: Observer;

    fn tree(&self) -> &Tree;

    /// How many states were taken from the frontier, the goal included.
    fn expanded(&self) -> u64;

    /// No goal that is yet to be found costs less.
    fn lower_bound(&self) -> Cost;

    /// The tree, and the nodes that were still waiting, next first.
    fn finish(self) -> (Tree, Vec<NodeId>);
}
