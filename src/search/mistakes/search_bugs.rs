//! Wrong ways to keep track of visited states, each built around the right BFS.

use crate::search::{
    AddStart, Bfs, BitSet, Cost, End, Fifo, NodeId, Observer, Queue, Search, Space, State, Tree,
    VisitedSet,
};

/// Keeps one mark a cell, whatever else the state holds.
pub struct OneMarkACell {
    /// How many of a state's low bits are not its cell.
    plane_bits: u32,
    cells: BitSet,
}

impl OneMarkACell {
    pub fn new(plane_bits: u32) -> Self {
        Self { plane_bits, cells: BitSet::default() }
    }
}

impl VisitedSet for OneMarkACell {
    fn contains(&self, state: State) -> bool {
        self.cells.contains(state >> self.plane_bits)
    }

    fn insert(&mut self, state: State) {
        self.cells.insert(state >> self.plane_bits);
    }
}

/// Ignores the mark that BFS makes when it queues a state.
#[derive(Default)]
struct DequeuedStates(BitSet);

impl VisitedSet for DequeuedStates {
    fn contains(&self, state: State) -> bool {
        self.0.contains(state)
    }

    fn insert(&mut self, _state: State) {}
}

/// Marks a state only as it leaves the queue, so that it can be queued many times.
pub struct LateMarking(Bfs<Fifo, DequeuedStates>);

impl LateMarking {
    pub fn new(space: &dyn Space, observer: &mut dyn Observer) -> Self {
        Self(Bfs::new(space, observer, Fifo::default(), DequeuedStates::default()))
    }
}

impl Search for LateMarking {
    fn advance<S, O>(&mut self, space: &mut S, observer: &mut O, until: u64) -> Option<End>
    where
        S: Space + ?Sized,
        O: Observer,
    {
        let bfs = &mut self.0;
        while let Some(next) = bfs.queue.peek() {
            if bfs.expanded() >= until {
                return None;
            }
            let state = bfs.tree().state(next.node);
            bfs.visited.0.insert(state);
            if let Some(end) = bfs.advance(space, observer, bfs.expanded() + 1) {
                return Some(end);
            }
        }
        Some(End::Exhausted)
    }

    report_inner_search!();
}

impl AddStart for LateMarking {
    fn add_start(&mut self, state: State, observer: &mut dyn Observer) -> bool {
        self.0.add_start(state, observer)
    }
}
