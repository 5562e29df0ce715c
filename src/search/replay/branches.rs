//! The first layers of a search, as a tree to be drawn.

use super::{Entry, Replay};
use crate::search::{NodeId, Side, Time};
use serde::Serialize;

/// A legal move out of a dequeued state.
#[derive(Serialize, tsify::Tsify)]
pub struct Branch {
    pub from: NodeId,
    /// That node's cell.
    pub cell: u32,
    /// The node that it made; none for a repeat, which is pruned.
    pub node: Option<NodeId>,
    pub time: Time,
    pub entry: Entry,
}

impl Replay {
    /// The legal moves out of the states that are fewer than `layers` moves from the start.
    pub fn branches(&mut self, layers: u32) -> Vec<Branch> {
        let mut branches = Vec::new();
        for step in 0..self.trace.steps() {
            let from = self.trace.dequeued(step);
            if self.trace.cost(from) >= layers as f32 || self.trace.side(from) == Side::Backward {
                continue;
            }
            for (index, result) in self.trace.results(step).to_vec().into_iter().enumerate() {
                let Some(entry) = self.neighbour(from, self.trace.first_move(step) + index) else {
                    continue;
                };
                let time = Time::of_move(step, index);
                let node = result.is_queued().then(|| self.trace.queued_by(time) - 1);
                branches.push(Branch { from, cell: self.cell(from), node, time, entry });
            }
        }
        branches
    }
}
