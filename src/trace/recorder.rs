//! The observer that writes a search down.

use super::{Tick, Trace};
use crate::search::{Cost, End, NodeId, Observer, Side, Tree, UNIT, Verdict};

/// A node's time in the frontier.
pub(super) struct Stay {
    pub entered: Tick,
    /// As which dequeue it left.
    pub left: u32,
    /// Negative on the backward side.
    pub cost: f32,
}

pub struct Recorder {
    pub(super) ways: usize,
    /// By node.
    pub(super) stays: Vec<Stay>,
    /// By dequeue: its node, and a verdict for each way.
    pub(super) dequeues: Vec<NodeId>,
    pub(super) verdicts: Vec<Option<Verdict>>,
    pub(super) peak_frontier: u32,
    current_cost: f32,
}

impl Recorder {
    pub fn new(ways: usize, capacity: usize) -> Self {
        Self {
            ways,
            stays: Vec::with_capacity(capacity),
            dequeues: Vec::with_capacity(capacity),
            verdicts: vec![None; capacity * ways],
            peak_frontier: 0,
            current_cost: 0.0,
        }
    }

    /// `waiting` is what the search left in its frontier, next first.
    pub fn into_trace(mut self, tree: Tree, waiting: &[NodeId], end: Option<End>) -> Trace {
        for (step, &node) in (self.dequeues.len() as u32..).zip(waiting) {
            self.stays[node as usize].left = step;
        }
        Trace { tree, end, record: self }
    }

    pub(super) fn stride(&self) -> u32 {
        self.ways as u32 + 2
    }

    pub(super) fn bytes(&self) -> usize {
        self.stays.capacity() * size_of::<Stay>()
            + self.dequeues.capacity() * size_of::<NodeId>()
            + self.verdicts.capacity()
    }

    #[inline(always)]
    fn enter(&mut self, entered: Tick, cost: f32) {
        self.stays.push(Stay { entered, left: u32::MAX, cost });
        let frontier = self.stays.len() - self.dequeues.len();
        self.peak_frontier = self.peak_frontier.max(frontier as u32);
    }
}

/// Optional, so that one compiled copy of a search serves with and without a trace.
impl Observer for Option<Recorder> {
    fn seeded(&mut self, side: Side) {
        let Some(record) = self else { return };
        let tick = record.dequeues.len() as Tick * record.stride();
        record.enter(tick, if side == Side::Forward { 0.0 } else { -0.0 });
    }

    #[inline(always)]
    fn dequeued(&mut self, node: NodeId) {
        let Some(record) = self else { return };
        let stay = &mut record.stays[node as usize];
        stay.left = record.dequeues.len() as u32;
        record.current_cost = stay.cost;
        record.dequeues.push(node);
        let checks = record.dequeues.len() * record.ways;
        if record.verdicts.len() < checks {
            record.verdicts.resize(checks, None);
        }
    }

    #[inline(always)]
    fn checked(&mut self, way: usize, verdict: Verdict) {
        let Some(record) = self else { return };
        record.verdicts[(record.dequeues.len() - 1) * record.ways + way] = Some(verdict);
    }

    #[inline(always)]
    fn queued(&mut self, way: usize, edge_cost: Cost) {
        let Some(record) = self else { return };
        let tick = (record.dequeues.len() as Tick - 1) * record.stride() + 2 + way as Tick;
        let edge_cost = (edge_cost as f32 / UNIT as f32).copysign(record.current_cost);
        record.enter(tick, record.current_cost + edge_cost);
    }
}
