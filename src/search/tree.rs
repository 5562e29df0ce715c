//! Everything that a search has queued, in order, each entry with the one that it came from.

use super::{End, State};
use std::iter::successors;

/// A position in the tree.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub type NodeId = u32;

const NO_PARENT: NodeId = NodeId::MAX;

#[derive(Clone, Copy)]
struct Node {
    state: State,
    parent: NodeId,
}

pub struct Tree {
    nodes: Vec<Node>,
}

impl Tree {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { nodes: Vec::with_capacity(capacity) }
    }

    #[inline]
    pub fn push(&mut self, state: State, parent: Option<NodeId>) -> NodeId {
        self.nodes.push(Node { state, parent: parent.unwrap_or(NO_PARENT) });
        self.len() - 1
    }

    #[inline]
    pub fn len(&self) -> NodeId {
        self.nodes.len() as NodeId
    }

    #[inline]
    pub fn state(&self, node: NodeId) -> State {
        self.nodes[node as usize].state
    }

    #[inline]
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.nodes[node as usize].parent).filter(|&parent| parent != NO_PARENT)
    }

    /// `node`, its parent and so on, back to a start.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The nodes from the start to the goal; none if no goal was found.
    pub fn route(&self, end: End) -> Vec<NodeId> {
        let (forward, backward) = match end {
            End::Found(goal) => (goal, None),
            End::Met { forward, backward } => (forward, Some(backward)),
            End::Exhausted => return Vec::new(),
        };
        let mut route: Vec<NodeId> = self.ancestry(forward).collect();
        route.reverse();
        route.extend(backward.into_iter().flat_map(|node| self.ancestry(node)));
        route
    }

    /// Each node's number of moves from its start.
    pub fn depths(&self) -> Vec<u32> {
        let mut depths = Vec::with_capacity(self.nodes.len());
        for node in 0..self.len() {
            depths.push(self.parent(node).map_or(0, |parent| depths[parent as usize] + 1));
        }
        depths
    }

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
    }
}
