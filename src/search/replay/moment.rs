//! What a search is doing at one time, and what is waiting.

use super::{Entry, Replay};
use crate::search::trace::Phase;
use crate::search::{MoveResult, NodeId, Time};
use serde::Serialize;

/// How many entries are listed from the frontier's head, and from its tail.
const HEAD: usize = 24;
const TAIL: usize = 4;

#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub phase: Phase,
    /// Dequeues that have begun.
    pub step: u32,
    pub current: Option<Entry>,
    /// Whether `current` is a start.
    pub is_root: bool,
    /// Where the move that is being tried leads, unless it is blocked.
    pub neighbour: Option<Entry>,
    /// What came of each move that `current` has tried so far.
    pub results: Vec<MoveResult>,
    /// How many entries `current` has queued so far.
    pub added: usize,
    /// The ends of the frontier, next first, and its whole length.
    pub head: Vec<Entry>,
    pub tail: Vec<Entry>,
    pub waiting: usize,
}

impl Replay {
    pub fn moment(&mut self, time: Time) -> Moment {
        let latest_step = time.dequeues().checked_sub(1);
        let current = latest_step.map(|step| self.trace.dequeued(step));
        let phase = self.trace.phase(time);
        let neighbour = match (phase, current) {
            (Phase::Checked { index, .. }, Some(node)) => self.neighbour(node, index),
            _ => None,
        };
        let results = latest_step.map_or(&[][..], |step| self.trace.results(step));
        let tried = if time.part == 0 { results } else { &results[..time.part as usize - 1] };
        let frontier = self.trace.frontier(time);
        let (head, rest) = frontier.split_at(frontier.len().min(HEAD));
        Moment {
            phase,
            step: time.dequeues(),
            current: current.map(|node| self.entry(node)),
            is_root: current.is_some_and(|node| self.trace.tree.parent(node).is_none()),
            neighbour,
            results: tried.to_vec(),
            added: tried.iter().filter(|result| result.is_queued()).count(),
            head: self.entries(head),
            tail: self.entries(&rest[rest.len().saturating_sub(TAIL)..]),
            waiting: frontier.len(),
        }
    }

    fn entries(&self, nodes: &[NodeId]) -> Vec<Entry> {
        nodes.iter().map(|&node| self.entry(node)).collect()
    }
}
