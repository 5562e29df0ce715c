//! BFS and its relatives over a state space. Nothing here knows a grid or a tile.

mod best_first;
mod bfs;
mod bidirectional;
mod marks;
mod observer;
mod tree;

pub use best_first::{BestFirst, Priority};
pub use bfs::{Bfs, Habits, Ledger};
pub use bidirectional::Bidirectional;
pub use observer::{Observer, Side, Silent, Verdict};
pub use tree::{NodeId, Tree};

/// A state's number. Spaces keep these small and dense, so that arrays can stand in for maps.
pub type State = u32;

/// Fixed point, so that sums of √2 compare the same in whatever order they were added.
pub type Cost = u64;
/// The cost of one plain move.
pub const UNIT: Cost = 1 << 36;

/// A legal move.
#[derive(Clone, Copy)]
pub struct Edge {
    pub to: State,
    pub cost: Cost,
}

/// What is searched: states, and the moves between them.
pub trait Space {
    /// How many states there can be, or 0 where they are numbered as they turn up.
    fn capacity(&self) -> usize;

    /// How many moves are tried from every state.
    fn ways(&self) -> usize;

    fn starts(&self) -> Vec<State>;

    fn is_goal(&self, state: State) -> bool;

    /// Tries move number `way` from a state that was reached in `depth` moves.
    fn step(&mut self, from: State, way: usize, depth: u32) -> Result<Edge, Verdict>;

    /// A cost that the rest of the way never falls below.
    fn estimate(&self, state: State) -> Cost;

    /// The one goal state, for searching backwards.
    fn sole_goal(&self) -> Option<State>;

    /// Where to start afresh once the frontier is empty, unless it was visited already.
    fn next_seed(&mut self) -> Option<State> {
        None
    }

    /// States that share a mark count as visited together.
    fn mark(&self, state: State) -> State {
        state
    }
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Found(NodeId),
    /// The two halves of a bidirectional search became neighbours.
    Met {
        forward: NodeId,
        backward: NodeId,
    },
    Exhausted,
}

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
