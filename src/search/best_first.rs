//! Searches that take the most promising state next: 0-1 BFS, Dijkstra, A* and greedy.

use super::visited::Table;
use super::{Cost, End, MoveResult, NodeId, Observer, Search, Side, Space, Tree};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// What decides the next state.
#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    /// 0-1 BFS: free moves go to the front of a deque, and the others to its back.
    FreeFirst,
    /// Dijkstra.
    Cost,
    /// A*.
    CostAndEstimate,
    /// Greedy.
    Estimate,
}

/// Ordered by its fields: ties go to the state nearer the goal, then to the older one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RankedNode {
    rank: Cost,
    estimate: Cost,
    node: NodeId,
    depth: u32,
    cost: Cost,
}

pub struct BestFirst {
    priority: Priority,
    tree: Tree,
    /// One more than the least cost known, so that 0 means "not reached".
    best: Table<Cost>,
    heap: BinaryHeap<Reverse<RankedNode>>,
    deque: VecDeque<RankedNode>,
    expanded: u64,
    bound: Cost,
}

impl BestFirst {
    pub fn new(space: &dyn Space, observer: &mut dyn Observer, priority: Priority) -> Self {
        let mut search = Self {
            priority,
            tree: Tree::with_capacity(0),
            best: Table::default(),
            heap: BinaryHeap::new(),
            deque: VecDeque::new(),
            expanded: 0,
            bound: 0,
        };
        for start in space.starts() {
            let node = search.tree.push(start, None);
            search.enqueue(space, node, 0, 0, false);
            observer.seeded(Side::Forward);
        }
        search
    }

    fn enqueue<S>(&mut self, space: &S, node: NodeId, depth: u32, cost: Cost, was_free: bool)
    where
        S: Space + ?Sized,
    {
        let state = self.tree.state(node);
        *self.best.get_mut(state) = cost + 1;
        let estimate = match self.priority {
            Priority::FreeFirst | Priority::Cost => 0,
            Priority::CostAndEstimate | Priority::Estimate => space.estimate(state),
        };
        let rank = if self.priority == Priority::Estimate { estimate } else { cost + estimate };
        let entry = RankedNode { rank, estimate, node, depth, cost };
        match self.priority {
            Priority::FreeFirst if was_free => self.deque.push_front(entry),
            Priority::FreeFirst => self.deque.push_back(entry),
            _ => self.heap.push(Reverse(entry)),
        }
    }

    fn peek(&self) -> Option<&RankedNode> {
        self.deque.front().or_else(|| self.heap.peek().map(|Reverse(entry)| entry))
    }

    fn pop(&mut self) -> Option<RankedNode> {
        self.deque.pop_front().or_else(|| self.heap.pop().map(|Reverse(entry)| entry))
    }

    fn judge(&self, best: Cost, cost: Cost) -> MoveResult {
        if best == 0 {
            MoveResult::Queued
        } else if cost + 1 < best && self.priority != Priority::Estimate {
            MoveResult::Improved
        } else {
            MoveResult::Seen
        }
    }
}

impl Search for BestFirst {
    fn advance<S, O>(&mut self, space: &mut S, observer: &mut O, until: u64) -> Option<End>
    where
        S: Space + ?Sized,
        O: Observer,
    {
        while let Some(&RankedNode { rank, node, depth, cost, .. }) = self.peek() {
            let state = self.tree.state(node);
            // A cheaper entry for this state came out earlier. Dropping this one takes no budget.
            let is_stale = cost + 1 > self.best.get(state);
            if !is_stale && self.expanded >= until {
                return None;
            }
            self.pop();
            observer.dequeued(node);
            if is_stale {
                observer.discarded();
                continue;
            }
            self.expanded += 1;
            if self.priority != Priority::Estimate {
                self.bound = rank;
            }
            if space.is_goal(state) {
                return Some(End::Found(node));
            }
            for index in 0..space.move_count(state) {
                let result = space.try_move(state, index, depth).map(|edge| {
                    let result = self.judge(self.best.get(edge.to), cost + edge.cost);
                    if result.is_queued() {
                        let child = self.tree.push(edge.to, Some(node));
                        self.enqueue(space, child, depth + 1, cost + edge.cost, edge.cost == 0);
                        observer.queued(edge.cost);
                    }
                    result
                });
                observer.checked(result.unwrap_or_else(|blocked| blocked));
            }
        }
        Some(End::Exhausted)
    }

    fn tree(&self) -> &Tree {
        &self.tree
    }

    fn expanded(&self) -> u64 {
        self.expanded
    }

    fn lower_bound(&self) -> Cost {
        self.bound
    }

    fn finish(mut self) -> (Tree, Vec<NodeId>) {
        let waiting = std::iter::from_fn(|| self.pop()).map(|entry| entry.node).collect();
        (self.tree, waiting)
    }
}
