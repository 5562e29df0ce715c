//! The observer that writes a search down.

use super::checks::Checks;
use super::record::{FrontierSpan, Trace, tick};
use crate::search::{Cost, End, MoveResult, NodeId, Observer, Side, Tree, UNIT};

/// Room is made for this many moves a state. A space with more makes the record grow.
const USUAL_MOVES: usize = 4;

pub struct Recorder {
    /// Its tree and its end are filled in last.
    trace: Trace,
    current_cost: f32,
    /// How many nodes have left the frontier.
    left: u32,
}

impl Recorder {
    pub fn with_capacity(states: usize) -> Self {
        let trace = Trace {
            tree: Tree::with_capacity(0),
            end: None,
            peak_frontier: 0,
            spans: Vec::with_capacity(states),
            steps: 0,
            dequeues: Vec::with_capacity(states),
            discards: Vec::new(),
            first_moves: Vec::new(),
            checks: Checks::with_capacity(states * USUAL_MOVES),
        };
        Self { trace, current_cost: 0.0, left: 0 }
    }

    /// `waiting` is what the search left in its frontier, next first.
    pub fn into_trace(mut self, tree: Tree, waiting: &[NodeId], end: Option<End>) -> Trace {
        self.end_step();
        for (step, &node) in (self.trace.steps()..).zip(waiting) {
            self.trace.spans[node as usize].left_step = step;
        }
        Trace { tree, end, ..self.trace }
    }

    #[inline(always)]
    fn end_step(&mut self) {
        if self.trace.steps() > 0 {
            self.trace.checks.end_step();
        }
    }

    #[inline(always)]
    fn enter(&mut self, cost: f32) {
        let trace = &mut self.trace;
        let entered_tick = tick(trace.steps(), trace.checks.len());
        trace.spans.push(FrontierSpan { entered_tick, left_step: u32::MAX, cost });
        trace.peak_frontier = trace.peak_frontier.max(trace.spans.len() as u32 - self.left);
    }

    #[inline(always)]
    fn begin_step(&mut self, node: NodeId) {
        self.end_step();
        self.current_cost = self.trace.spans[node as usize].cost;
        self.trace.dequeues.push(node);
        self.trace.steps += 1;
    }

    #[inline(always)]
    fn leave(&mut self, node: NodeId) {
        self.trace.spans[node as usize].left_step = self.trace.steps() - 1;
        self.left += 1;
    }
}

/// Optional, so that one compiled copy of a search serves with and without a trace.
impl Observer for Option<Recorder> {
    fn seeded(&mut self, side: Side) {
        let Some(recorder) = self else { return };
        recorder.enter(if side == Side::Forward { 0.0 } else { -0.0 });
    }

    #[inline(always)]
    fn dequeued(&mut self, node: NodeId) {
        let Some(recorder) = self else { return };
        recorder.begin_step(node);
        recorder.leave(node);
    }

    fn resumed(&mut self, node: NodeId, first_move: usize) {
        let Some(recorder) = self else { return };
        recorder.begin_step(node);
        recorder.trace.first_moves.push(first_move as u32);
    }

    fn returned(&mut self, node: NodeId) {
        let Some(recorder) = self else { return };
        recorder.leave(node);
    }

    fn discarded(&mut self) {
        let Some(Recorder { trace, .. }) = self else { return };
        trace.discards.push(trace.steps() - 1);
    }

    #[inline(always)]
    fn queued(&mut self, edge_cost: Cost) {
        let Some(recorder) = self else { return };
        let edge_cost = (edge_cost as f32 / UNIT as f32).copysign(recorder.current_cost);
        recorder.enter(recorder.current_cost + edge_cost);
    }

    #[inline(always)]
    fn checked(&mut self, result: MoveResult) {
        let Some(recorder) = self else { return };
        recorder.trace.checks.push(result);
    }
}
