//! Everything that a search has queued, in order, each entry with the one that it came from.

use super::State;
use std::iter::successors;

/// A position in the tree.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub type NodeId = u32;

const NO_PARENT: NodeId = NodeId::MAX;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Found(NodeId),
    /// The two halves of a bidirectional search became neighbours.
    Met {
        forward: NodeId,
        backward: NodeId,
    },
    Exhausted,
}

/// Laid out as a node of the fast kernel is, so that its tree can be taken over without a copy.
#[repr(align(8))]
struct Node {
    state: State,
    parent: NodeId,
}

impl Node {
    #[inline(always)]
    fn new(state: State, parent: Option<NodeId>) -> Self {
        Self { state, parent: parent.unwrap_or(NO_PARENT) }
    }
}

pub struct Tree(Vec<Node>);

/// From each node's state and parent.
impl FromIterator<(State, Option<NodeId>)> for Tree {
    fn from_iter<I: IntoIterator<Item = (State, Option<NodeId>)>>(nodes: I) -> Self {
        Self(nodes.into_iter().map(|(state, parent)| Node::new(state, parent)).collect())
    }
}

impl Tree {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    #[inline(always)]
    pub fn push(&mut self, state: State, parent: Option<NodeId>) -> NodeId {
        self.0.push(Node::new(state, parent));
        self.len() - 1
    }

    #[inline]
    pub fn len(&self) -> NodeId {
        self.0.len() as NodeId
    }

    #[inline]
    pub fn state(&self, node: NodeId) -> State {
        self.0[node as usize].state
    }

    #[inline]
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.0[node as usize].parent).filter(|&parent| parent != NO_PARENT)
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
        let mut depths = Vec::with_capacity(self.0.len());
        for node in 0..self.len() {
            depths.push(self.parent(node).map_or(0, |parent| depths[parent as usize] + 1));
        }
        depths
    }

    #[cfg(feature = "player")]
    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Node>()
    }
}
