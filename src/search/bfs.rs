//! Breadth-first search, and the two one-line changes that learners make to it.

use super::marks::Marks;
use super::{Cost, End, NodeId, Observer, Search, Side, Space, State, Tree, UNIT, Verdict};

/// Departures from the textbook. The default has none.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// Take the newest entry and not the oldest, which makes the search depth first.
    pub takes_newest: bool,
    /// Mark a state when it leaves the queue and not when it enters.
    pub marks_late: bool,
}

pub struct Bfs {
    habits: Habits,
    /// Doubles as the queue: the nodes from `expanded` on are waiting.
    tree: Tree,
    visited: Marks,
    expanded: u32,
    /// The depth of the layer that is being dequeued, and the first node of the next.
    depth: u32,
    layer_end: NodeId,
    /// Waiting nodes and their depths, when the newest is taken.
    stack: Vec<(NodeId, u32)>,
}

impl Bfs {
    pub fn new(space: &dyn Space, observer: &mut dyn Observer, habits: Habits) -> Self {
        let mut bfs = Self {
            habits,
            tree: Tree::with_capacity(space.capacity()),
            visited: Marks::default(),
            expanded: 0,
            depth: 0,
            layer_end: 0,
            stack: Vec::new(),
        };
        for start in space.starts() {
            bfs.push(start, space.mark(start), None, 0);
            observer.seeded(Side::Forward);
        }
        bfs.layer_end = bfs.tree.len();
        bfs
    }

    #[inline(always)]
    fn push(&mut self, state: State, mark: State, parent: Option<NodeId>, depth: u32) {
        if !self.habits.marks_late {
            self.visited.set(mark);
        }
        let node = self.tree.push(state, parent);
        if self.habits.takes_newest {
            self.stack.push((node, depth));
        }
    }

    /// The next node and its depth. The frontier must not be empty.
    #[inline(always)]
    fn pop(&mut self) -> (NodeId, u32) {
        let oldest = self.expanded;
        self.expanded += 1;
        if let Some(newest) = self.stack.pop() {
            return newest;
        }
        if oldest == self.layer_end {
            self.depth += 1;
            self.layer_end = self.tree.len();
        }
        (oldest, self.depth)
    }

    /// Starts on the next region that the search has not been in, if the space offers one.
    fn reseed<S: Space + ?Sized>(&mut self, space: &mut S, observer: &mut impl Observer) -> bool {
        while let Some(seed) = space.next_seed() {
            if !self.visited.has(space.mark(seed)) {
                self.push(seed, space.mark(seed), None, 0);
                observer.seeded(Side::Forward);
                (self.depth, self.layer_end) = (0, self.tree.len());
                return true;
            }
        }
        false
    }
}

impl Search for Bfs {
    fn advance<S, O>(&mut self, space: &mut S, observer: &mut O, until: u64) -> Option<End>
    where
        S: Space + ?Sized,
        O: Observer,
    {
        while self.expanded < self.tree.len() || self.reseed(space, observer) {
            if self.expanded() >= until {
                return None;
            }
            let (node, depth) = self.pop();
            let state = self.tree.state(node);
            observer.dequeued(node);
            if self.habits.marks_late {
                self.visited.set(space.mark(state));
            }
            if space.is_goal(state) {
                return Some(End::Found(node));
            }
            for way in 0..space.ways() {
                let verdict = match space.step(state, way, depth) {
                    Err(refusal) => refusal,
                    Ok(edge) if self.visited.has(space.mark(edge.to)) => Verdict::Seen,
                    Ok(edge) => {
                        self.push(edge.to, space.mark(edge.to), Some(node), depth + 1);
                        observer.queued(way, edge.cost);
                        Verdict::Queued
                    }
                };
                observer.checked(way, verdict);
            }
        }
        Some(End::Exhausted)
    }

    fn tree(&self) -> &Tree {
        &self.tree
    }

    fn expanded(&self) -> u64 {
        self.expanded.into()
    }

    fn lower_bound(&self) -> Cost {
        let layer_is_spent = !self.habits.takes_newest && self.expanded == self.layer_end;
        Cost::from(self.depth + u32::from(layer_is_spent)) * UNIT
    }

    fn finish(self) -> (Tree, Vec<NodeId>) {
        let waiting = if self.habits.takes_newest {
            self.stack.iter().rev().map(|&(node, _)| node).collect()
        } else {
            (self.expanded..self.tree.len()).collect()
        };
        (self.tree, waiting)
    }
}
