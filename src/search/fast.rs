//! The BFS kernel of the fast paths. It queues the same states in the same order as `Bfs`, but only
//! in spaces of four moves, and has no observer.

use super::{End, NodeId, State, Tree, VisitedSet};
use std::iter::successors;

/// The nodes that room is made for at a time, so that the loop itself never allocates.
const ROOM: usize = 1024;
pub const MOVES: usize = 4;

pub trait FastSpace {
    fn is_goal(&self, state: State) -> bool;

    /// Where move number `index`, from 0 to 3, leads.
    fn neighbour(&mut self, from: State, index: usize) -> Option<State>;
}

/// How the loop treats a neighbour that may have been visited.
#[derive(Clone, Copy, PartialEq)]
pub enum Branching {
    /// Tests it, which is quickest where the processor can predict the outcome.
    Predictable,
    /// Writes it either way and counts it only if it is new. In a cluttered maze that is a coin
    /// toss, and a branch on it would double the time.
    Avoided,
}

pub struct FastBfs<V> {
    /// The tree and the queue in one. A node has its state in the low half and its parent in the
    /// high half, so that one store writes both. The first `len` are nodes, and the rest is room.
    nodes: Vec<u64>,
    len: NodeId,
    /// The nodes from this one on are waiting.
    expanded: NodeId,
    visited: V,
    branching: Branching,
    /// The depth of the layer that is being dequeued, and the first node of the next.
    depth: u32,
    layer_end: NodeId,
}

impl<V: VisitedSet> FastBfs<V> {
    /// `capacity` is how many states there can be, if that is known.
    pub fn new(
        start: Option<State>,
        capacity: usize,
        mut visited: V,
        branching: Branching,
    ) -> Self {
        let mut nodes = Vec::with_capacity(capacity + 2 * ROOM);
        if let Some(start) = start.filter(|&start| !visited.contains(start)) {
            visited.insert(start);
            nodes.push(start.into());
        }
        let len = nodes.len() as NodeId;
        Self { nodes, len, expanded: 0, visited, branching, depth: 0, layer_end: len }
    }

    /// Dequeues until the search ends or `self.expanded()` reaches `until`.
    pub fn advance(&mut self, space: &mut impl FastSpace, until: u64) -> Option<End> {
        while self.expanded < self.len {
            if self.expanded() >= until {
                return None;
            }
            if self.nodes.len() < self.len as usize + ROOM {
                self.nodes.extend((0..ROOM).map(|_| 0));
            }
            let pause = until.min(self.expanded() + (ROOM / MOVES) as u64) as NodeId;
            let goal = match self.branching {
                Branching::Predictable => self.expand::<false>(space, pause),
                Branching::Avoided => self.expand::<true>(space, pause),
            };
            if let Some(goal) = goal {
                return Some(End::Found(goal));
            }
        }
        Some(End::Exhausted)
    }

    /// Dequeues until a goal turns up, the queue is empty or `expanded` reaches `until`.
    fn expand<const BRANCHLESS: bool>(
        &mut self,
        space: &mut impl FastSpace,
        until: NodeId,
    ) -> Option<NodeId> {
        while self.expanded < until.min(self.len) {
            if self.expanded == self.layer_end {
                self.depth += 1;
                self.layer_end = self.len;
            }
            let nodes = self.expanded..until.min(self.layer_end);
            self.expanded = nodes.end;
            for node in nodes {
                let state = self.state(node);
                if space.is_goal(state) {
                    self.expanded = node + 1;
                    return Some(node);
                }
                // A build for size unrolls no loop by itself.
                self.visit::<BRANCHLESS>(space.neighbour(state, 0), node);
                self.visit::<BRANCHLESS>(space.neighbour(state, 1), node);
                self.visit::<BRANCHLESS>(space.neighbour(state, 2), node);
                self.visit::<BRANCHLESS>(space.neighbour(state, 3), node);
            }
        }
        None
    }

    #[inline(always)]
    fn visit<const BRANCHLESS: bool>(&mut self, neighbour: Option<State>, parent: NodeId) {
        let Some(state) = neighbour else { return };
        let is_new = !self.visited.contains(state);
        if BRANCHLESS || is_new {
            self.visited.insert(state);
            self.nodes[self.len as usize] = u64::from(parent) << 32 | u64::from(state);
            self.len += NodeId::from(is_new);
        }
    }

    #[inline(always)]
    pub fn state(&self, node: NodeId) -> State {
        self.nodes[node as usize] as State
    }

    #[inline(always)]
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node > 0).then(|| (self.nodes[node as usize] >> 32) as NodeId)
    }

    /// The cells from the start to the goal; none if no goal was found.
    pub fn path(&self, end: End, cell_of: impl Fn(State) -> u32) -> Vec<u32> {
        let End::Found(goal) = end else { return Vec::new() };
        let nodes = successors(Some(goal), |&node| self.parent(node));
        let mut path: Vec<u32> = nodes.map(|node| cell_of(self.state(node))).collect();
        path.reverse();
        path
    }

    #[cfg_attr(not(feature = "player"), allow(dead_code))]
    pub fn into_tree(mut self) -> Tree {
        self.nodes.truncate(self.len as usize);
        let unpack = |(node, both): (usize, u64)| {
            (both as State, (node > 0).then_some((both >> 32) as NodeId))
        };
        self.nodes.into_iter().enumerate().map(unpack).collect()
    }

    pub fn expanded(&self) -> u64 {
        self.expanded.into()
    }

    pub fn queued(&self) -> u64 {
        self.len.into()
    }

    /// No goal that is yet to be found is fewer moves away.
    pub fn lower_bound(&self) -> u32 {
        self.depth + u32::from(self.expanded == self.layer_end)
    }
}
