//! Where two searches stop doing the same.

use super::{Entry, Replay};
use crate::search::{NodeId, Time};

impl Replay {
    /// The first time at which the two differ; `None` if they never do.
    pub fn first_divergence(&self, other: &Self) -> Option<Time> {
        if self.shown_starts() != other.shown_starts() {
            return Some(Time::after(0));
        }
        let shared_steps = self.trace.steps().min(other.trace.steps());
        let within = (0..shared_steps).find_map(|step| self.divergence_in(other, step));
        let one_ends_first = self.trace.steps() != other.trace.steps();
        within.or(one_ends_first.then_some(Time::after(shared_steps)))
    }

    fn divergence_in(&self, other: &Self, step: u32) -> Option<Time> {
        if self.shown(self.trace.dequeued(step)) != other.shown(other.trace.dequeued(step)) {
            return Some(Time::of_dequeue(step));
        }
        let (ours, theirs) = (self.trace.results(step), other.trace.results(step));
        let index = (0..ours.len().max(theirs.len())).find(|&it| ours.get(it) != theirs.get(it))?;
        Some(Time::of_move(step, index))
    }

    fn shown_starts(&self) -> Vec<(u32, f32, Vec<u8>)> {
        (0..self.trace.queued_by(Time::after(0))).map(|node| self.shown(node)).collect()
    }

    /// What a reader can see of a node.
    fn shown(&self, node: NodeId) -> (u32, f32, Vec<u8>) {
        let Entry { cell, label, tiles, .. } = self.entry(node);
        (cell, label, tiles)
    }
}
