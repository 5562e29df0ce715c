//! Recording a search, and seeking in the record.
//!
//! No frame is stored. Each node has the time at which it entered the frontier and the time at
//! which it left, so the state at any time is one pass over the nodes that existed by then.

mod recorder;
mod seek;

pub use recorder::Recorder;
pub use seek::{Phase, Unit};

use crate::search::{End, NodeId, Side, Tree, Verdict};
use std::collections::BinaryHeap;

/// A time. Tick 0 is before the first dequeue. Each dequeue then takes `stride` ticks: one for
/// itself, one for each way that it tries, and one for having finished.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub type Tick = u32;

pub struct Trace {
    pub tree: Tree,
    /// `None` where the search stopped at its budget.
    pub end: Option<End>,
    record: Recorder,
}

impl Trace {
    /// How many dequeues there were.
    pub fn steps(&self) -> u32 {
        self.record.dequeues.len() as u32
    }

    pub fn stride(&self) -> u32 {
        self.record.stride()
    }

    pub fn last_tick(&self) -> Tick {
        self.steps() * self.stride()
    }

    pub fn peak_frontier(&self) -> u32 {
        self.record.peak_frontier
    }

    /// The node of the dequeue with this number, from 0.
    pub fn dequeued(&self, step: u32) -> NodeId {
        self.record.dequeues[step as usize]
    }

    /// What came of each way in a dequeue; `None` for one that was not tried.
    pub fn verdicts(&self, step: u32) -> &[Option<Verdict>] {
        &self.record.verdicts[step as usize * self.record.ways..][..self.record.ways]
    }

    /// A node's cost from its own end of the search.
    #[inline(always)]
    pub fn cost(&self, node: NodeId) -> f32 {
        self.record.stays[node as usize].cost.abs()
    }

    #[inline(always)]
    pub fn side(&self, node: NodeId) -> Side {
        if self.record.stays[node as usize].cost.is_sign_negative() {
            Side::Backward
        } else {
            Side::Forward
        }
    }

    /// How many nodes have been queued by `tick`.
    pub fn queued_by(&self, tick: Tick) -> NodeId {
        self.record.stays.partition_point(|stay| stay.entered <= tick) as NodeId
    }

    /// How many dequeues have begun by `tick`.
    pub fn steps_by(&self, tick: Tick) -> u32 {
        tick.div_ceil(self.stride())
    }

    #[inline(always)]
    pub fn has_left(&self, node: NodeId, steps: u32) -> bool {
        self.record.stays[node as usize].left < steps
    }

    /// The waiting nodes, next first. Two entries never change places while they wait, so the
    /// order in which they left later is their order now, whatever kind of frontier it is.
    pub fn frontier(&self, tick: Tick) -> Vec<NodeId> {
        let steps = self.steps_by(tick);
        let waiting = (0..self.queued_by(tick)).filter(|&node| !self.has_left(node, steps));
        let mut turns: Vec<_> =
            waiting.map(|node| (self.record.stays[node as usize].left, node)).collect();
        if !turns.is_sorted() {
            turns = BinaryHeap::from(turns).into_sorted_vec();
        }
        turns.into_iter().map(|(_, node)| node).collect()
    }

    /// How many nodes were queued at each whole cost.
    pub fn layer_sizes(&self) -> Vec<u32> {
        let mut sizes = Vec::new();
        for node in 0..self.tree.len() {
            let layer = self.cost(node) as usize;
            sizes.resize(sizes.len().max(layer + 1), 0);
            sizes[layer] += 1;
        }
        sizes
    }

    pub fn bytes(&self) -> usize {
        self.tree.bytes() + self.record.bytes()
    }
}
