//! Where states wait for their turn.

use super::NodeId;
use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub struct QueuedNode {
    pub node: NodeId,
    /// Moves from the start.
    pub depth: u32,
}

pub trait Queue {
    fn push(&mut self, entry: QueuedNode);
    fn pop(&mut self) -> Option<QueuedNode>;
    /// What `pop` would give.
    fn peek(&self) -> Option<QueuedNode>;
}

/// The oldest entry leaves first.
#[derive(Default)]
pub struct Fifo(VecDeque<QueuedNode>);

impl Queue for Fifo {
    #[inline(always)]
    fn push(&mut self, entry: QueuedNode) {
        self.0.push_back(entry);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<QueuedNode> {
        self.0.pop_front()
    }

    fn peek(&self) -> Option<QueuedNode> {
        self.0.front().copied()
    }
}

/// The newest entry leaves first.
#[derive(Default)]
pub struct Stack(Vec<QueuedNode>);

impl Queue for Stack {
    fn push(&mut self, entry: QueuedNode) {
        self.0.push(entry);
    }

    fn pop(&mut self) -> Option<QueuedNode> {
        self.0.pop()
    }

    fn peek(&self) -> Option<QueuedNode> {
        self.0.last().copied()
    }
}
