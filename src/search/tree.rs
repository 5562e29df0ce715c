//! Everything that a search has queued, in order, each entry with the one that it came from.

use super::{End, State};
use std::iter::successors;

/// A position in the tree.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub type NodeId = u32;

const NO_PARENT: NodeId = NodeId::MAX;

/// A state in the low half and its parent in the high half, so that one store writes both.
type Node = u64;

/// Room is made by at least this many nodes at a time.
const GROWTH: usize = 1024;

pub struct Tree {
    /// The first `len` are the tree; the rest is room for [`Tree::push_if`].
    nodes: Vec<Node>,
    len: NodeId,
}

impl Tree {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { nodes: Vec::with_capacity(capacity), len: 0 }
    }

    pub fn push(&mut self, state: State, parent: Option<NodeId>) -> NodeId {
        self.make_room(1);
        self.push_if(true, state, parent.unwrap_or(NO_PARENT));
        self.len - 1
    }

    pub fn make_room(&mut self, nodes: usize) {
        if self.nodes.len() < self.len as usize + nodes {
            self.nodes.extend((0..nodes.max(GROWTH)).map(|_| 0));
        }
    }

    /// Writes the node either way, into room that was made for it. Whether a neighbour is new is
    /// a coin toss in most mazes, and a branch on it would double the time of a search.
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, state: State, parent: NodeId) {
        self.nodes[self.len as usize] = Node::from(parent) << 32 | Node::from(state);
        self.len += NodeId::from(is_wanted);
    }

    #[inline]
    pub fn len(&self) -> NodeId {
        self.len
    }

    #[inline]
    pub fn state(&self, node: NodeId) -> State {
        self.nodes[node as usize] as State
    }

    #[inline]
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some((self.nodes[node as usize] >> 32) as NodeId).filter(|&parent| parent != NO_PARENT)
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
        let mut depths = Vec::with_capacity(self.len as usize);
        for node in 0..self.len() {
            depths.push(self.parent(node).map_or(0, |parent| depths[parent as usize] + 1));
        }
        depths
    }

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
    }
}
