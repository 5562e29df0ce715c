//! Breadth-first search. This is the one that the page shows.

use super::queue::{Fifo, Queue, QueuedNode};
use super::{
    AddStart, BitSet, Cost, End, MoveResult, NodeId, Observer, Search, Side, Space, State, Tree,
    UNIT, VisitedSet,
};

/// With a stack for its queue, it is depth-first search.
pub struct Bfs<Q = Fifo, V = BitSet> {
    pub queue: Q,
    pub visited: V,
    /// Each queued state and its parent, from which the path is read.
    tree: Tree,
    expanded: u64,
}

impl<Q: Queue, V: VisitedSet> Search for Bfs<Q, V> {
    fn advance<S, O>(&mut self, space: &mut S, observer: &mut O, until: u64) -> Option<End>
    where
        S: Space + ?Sized,
        O: Observer,
    {
        while self.expanded < until
            && let Some(QueuedNode { node, depth }) = self.queue.pop()
        {
            let state = self.tree.state(node);
            self.expanded += 1;
            observer.dequeued(node);
            if space.is_goal(state) {
                return Some(End::Found(node));
            }
            for index in 0..space.move_count(state) {
                let result = match space.try_move(state, index, depth) {
                    Err(blocked) => blocked,
                    Ok(edge) if self.visited.contains(edge.to) => MoveResult::Seen,
                    Ok(edge) => {
                        self.visited.insert(edge.to);
                        let child = self.tree.push(edge.to, Some(node));
                        self.queue.push(QueuedNode { node: child, depth: depth + 1 });
                        observer.queued(edge.cost);
                        MoveResult::Queued
                    }
                };
                observer.checked(result);
            }
        }
        self.queue.peek().is_none().then_some(End::Exhausted)
    }

    fn tree(&self) -> &Tree {
        &self.tree
    }

    fn expanded(&self) -> u64 {
        self.expanded
    }

    fn lower_bound(&self) -> Cost {
        self.queue.peek().map_or(0, |next| Cost::from(next.depth) * UNIT)
    }

    fn finish(mut self) -> (Tree, Vec<NodeId>) {
        let waiting = std::iter::from_fn(|| self.queue.pop()).map(|entry| entry.node).collect();
        (self.tree, waiting)
    }
}

impl<Q: Queue, V: VisitedSet> Bfs<Q, V> {
    pub fn new(space: &dyn Space, observer: &mut dyn Observer, queue: Q, visited: V) -> Self {
        let mut bfs =
            Self { queue, visited, tree: Tree::with_capacity(space.capacity()), expanded: 0 };
        for start in space.starts() {
            bfs.add_start(start, observer);
        }
        bfs
    }
}

impl<Q: Queue, V: VisitedSet> AddStart for Bfs<Q, V> {
    fn add_start(&mut self, state: State, observer: &mut dyn Observer) -> bool {
        if self.visited.contains(state) {
            return false;
        }
        self.visited.insert(state);
        self.queue.push(QueuedNode { node: self.tree.push(state, None), depth: 0 });
        observer.seeded(Side::Forward);
        true
    }
}
