//! A finished search, and its frontier at any time.

use super::checks::Checks;
use crate::search::{End, MoveResult, NodeId, Side, Time, Tree};

impl Time {
    pub fn of_dequeue(step: u32) -> Self {
        Self { step, part: 1 }
    }

    pub fn of_move(step: u32, index: usize) -> Self {
        Self { step, part: 2 + index as u32 }
    }

    /// How many dequeues have begun.
    pub fn dequeues(self) -> u32 {
        self.step + u32::from(self.part > 0)
    }
}

/// A time as one number, which is cheaper to store. Each dequeue has two moments beside its checks.
pub(super) fn tick(dequeues: u32, checks: u32) -> u32 {
    2 * dequeues + checks
}

/// When a node was in the frontier, and at what cost.
pub(super) struct FrontierSpan {
    pub entered_tick: u32,
    /// The number of the dequeue that took it.
    pub left_step: u32,
    /// Negative on the backward side.
    pub cost: f32,
}

pub struct Trace {
    pub tree: Tree,
    /// `None` where the search stopped at its limit.
    pub end: Option<End>,
    pub peak_frontier: u32,
    /// By node.
    pub(super) spans: Vec<FrontierSpan>,
    pub(super) steps: u32,
    /// The node that each dequeue took. It may be left empty where dequeue n took node n.
    pub(super) dequeues: Vec<NodeId>,
    /// The dequeues whose entry was out of date, in order.
    pub(super) discards: Vec<u32>,
    pub(super) checks: Checks,
    /// Under recursion alone, where a step is one run of a call: the move that each began at.
    pub(super) first_moves: Vec<u32>,
}

impl Trace {
    /// How many dequeues there were.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn end_time(&self) -> Time {
        Time::after(self.steps())
    }

    /// The latest time of this search that is not after `time`. The methods below take only such.
    pub fn clamp(&self, time: Time) -> Time {
        if time.step >= self.steps() {
            return self.end_time();
        }
        Time { part: time.part.min(self.last_part(time.step)), ..time }
    }

    pub(super) fn last_part(&self, step: u32) -> u32 {
        self.results(step).len() as u32 + 1
    }

    /// The node of the dequeue with this number, from 0.
    pub fn dequeued(&self, step: u32) -> NodeId {
        self.dequeues.get(step as usize).copied().unwrap_or(step)
    }

    pub fn first_move(&self, step: u32) -> usize {
        self.first_moves.get(step as usize).map_or(0, |&it| it as usize)
    }

    /// What came of each move that a dequeue tried.
    pub fn results(&self, step: u32) -> &[MoveResult] {
        self.checks.of(step)
    }

    /// A node's cost from its own end of the search.
    #[inline(always)]
    pub fn cost(&self, node: NodeId) -> f32 {
        self.spans[node as usize].cost.abs()
    }

    #[inline(always)]
    pub fn side(&self, node: NodeId) -> Side {
        if self.spans[node as usize].cost.is_sign_negative() {
            Side::Backward
        } else {
            Side::Forward
        }
    }

    /// How many nodes have been queued by `time`.
    pub fn queued_by(&self, time: Time) -> NodeId {
        let now = tick(time.step, self.checks.before(time.step)) + time.part;
        self.spans.partition_point(|span| span.entered_tick <= now) as NodeId
    }

    #[inline(always)]
    pub fn has_left(&self, node: NodeId, time: Time) -> bool {
        // A call is on the stack until its last step is over.
        let steps = if self.first_moves.is_empty() { time.dequeues() } else { time.step };
        self.spans[node as usize].left_step < steps
    }

    /// The waiting nodes, next first. Two entries never change places while they wait, so the
    /// order in which they left later is their order now, whatever kind of frontier it is.
    pub fn frontier(&self, time: Time) -> Vec<NodeId> {
        let mut waiting: Vec<NodeId> =
            (0..self.queued_by(time)).filter(|&node| !self.has_left(node, time)).collect();
        waiting.sort_unstable_by_key(|&node| self.spans[node as usize].left_step);
        waiting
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
        self.tree.bytes()
            + self.spans.capacity() * size_of::<FrontierSpan>()
            + (self.dequeues.capacity() + self.discards.capacity() + self.first_moves.capacity())
                * size_of::<u32>()
            + self.checks.bytes()
    }
}
