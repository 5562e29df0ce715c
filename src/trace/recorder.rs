//! The observer that writes a search down.

use super::{Tick, Trace};
use crate::search::{Cost, End, NodeId, Observer, Side, Tree, UNIT, Verdict};

pub struct Recorder {
    pub(super) ways: usize,
    /// By node: when it entered the frontier, and as which dequeue it left.
    pub(super) entered: Vec<Tick>,
    pub(super) left: Vec<u32>,
    /// By node; negative on the backward side.
    pub(super) costs: Vec<f32>,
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
            entered: Vec::with_capacity(capacity),
            left: Vec::with_capacity(capacity),
            costs: Vec::with_capacity(capacity),
            dequeues: Vec::with_capacity(capacity),
            verdicts: Vec::with_capacity(capacity * ways),
            peak_frontier: 0,
            current_cost: 0.0,
        }
    }

    /// `waiting` is what the search left in its frontier, next first.
    pub fn into_trace(mut self, tree: Tree, waiting: &[NodeId], end: Option<End>) -> Trace {
        for (step, &node) in (self.dequeues.len() as u32..).zip(waiting) {
            self.left[node as usize] = step;
        }
        Trace { tree, end, record: self }
    }

    pub(super) fn stride(&self) -> u32 {
        self.ways as u32 + 2
    }

    pub(super) fn bytes(&self) -> usize {
        let words = self.entered.capacity() + self.left.capacity() + self.costs.capacity();
        4 * (words + self.dequeues.capacity()) + self.verdicts.capacity()
    }

    fn enter(&mut self, tick: Tick, cost: f32) {
        self.entered.push(tick);
        self.left.push(u32::MAX);
        self.costs.push(cost);
        let frontier = self.entered.len() - self.dequeues.len();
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

    fn dequeued(&mut self, node: NodeId) {
        let Some(record) = self else { return };
        record.left[node as usize] = record.dequeues.len() as u32;
        record.current_cost = record.costs[node as usize];
        record.dequeues.push(node);
        record.verdicts.resize(record.dequeues.len() * record.ways, None);
    }

    fn checked(&mut self, way: usize, verdict: Verdict) {
        let Some(record) = self else { return };
        record.verdicts[(record.dequeues.len() - 1) * record.ways + way] = Some(verdict);
    }

    fn queued(&mut self, way: usize, edge_cost: Cost) {
        let Some(record) = self else { return };
        let tick = (record.dequeues.len() as Tick - 1) * record.stride() + 2 + way as Tick;
        let edge_cost = (edge_cost as f32 / UNIT as f32).copysign(record.current_cost);
        record.enter(tick, record.current_cost + edge_cost);
    }
}
