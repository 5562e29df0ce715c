//! Breadth-first search, and the two one-line changes that learners make to it.

use super::marks::Marks;
use super::{Cost, End, NodeId, Observer, Search, Side, Space, State, Tree, UNIT, Verdict};

/// The nodes that room is made for at a time, so that the loop itself never allocates.
const ROOM: usize = 1024;

/// Departures from the textbook. The default has none.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Habits {
    /// Take the newest entry and not the oldest, which makes the search depth first.
    pub takes_newest: bool,
    /// Mark a state when it leaves the queue and not when it enters.
    pub marks_late: bool,
}

/// Where a search notes the states that it has visited.
pub trait Ledger {
    /// A lean search has no habits and four ways, and is compiled for exactly that.
    const IS_LEAN: bool = true;

    fn has(&mut self, mark: State) -> bool;

    fn set(&mut self, mark: State);

    /// Whether a processor would often guess `has` wrong, so that no branch should hang on it.
    fn is_erratic(&self) -> bool {
        Self::IS_LEAN
    }
}

pub struct Bfs<L = Marks> {
    habits: Habits,
    /// Doubles as the queue: the nodes from `expanded` on are waiting.
    tree: Tree,
    visited: L,
    expanded: u32,
    /// The depth of the layer that is being dequeued, and the first node of the next.
    depth: u32,
    layer_end: NodeId,
    /// Waiting nodes and their depths, when the newest is taken.
    stack: Vec<(NodeId, u32)>,
}

impl Bfs {
    pub fn new(space: &dyn Space, observer: &mut dyn Observer, habits: Habits) -> Self {
        Self::with_ledger(space, observer, habits, Marks::default())
    }
}

impl<L: Ledger> Bfs<L> {
    pub fn with_ledger(
        space: &dyn Space,
        observer: &mut dyn Observer,
        habits: Habits,
        visited: L,
    ) -> Self {
        let tree = Tree::with_capacity(space.capacity() + 2 * ROOM);
        let mut bfs =
            Self { habits, tree, visited, expanded: 0, depth: 0, layer_end: 0, stack: Vec::new() };
        for start in space.starts() {
            bfs.seed(start, space.mark(start), observer);
        }
        bfs
    }

    #[inline(always)]
    fn habits(&self) -> Habits {
        if L::IS_LEAN { Habits::default() } else { self.habits }
    }

    /// Queues a state as a root, unless it was visited.
    fn seed(&mut self, state: State, mark: State, observer: &mut dyn Observer) {
        if !self.visited.has(mark) {
            if !self.habits().marks_late {
                self.visited.set(mark);
            }
            let node = self.tree.push(state, None);
            if self.habits().takes_newest {
                self.stack.push((node, 0));
            }
            observer.seeded(Side::Forward);
            (self.depth, self.layer_end) = (0, self.tree.len());
        }
    }

    /// Dequeues until a goal turns up, the frontier is empty or `expanded` reaches `until`.
    #[inline(never)]
    fn expand<S, O, const ERRATIC: bool>(
        &mut self,
        space: &mut S,
        observer: &mut O,
        until: u32,
    ) -> Option<NodeId>
    where
        S: Space + ?Sized,
        O: Observer,
    {
        while self.expanded < until.min(self.tree.len()) {
            if self.expanded == self.layer_end {
                self.depth += 1;
                self.layer_end = self.tree.len();
            }
            let turns = self.expanded..until.min(self.layer_end);
            self.expanded = turns.end;
            for turn in turns {
                let newest = if self.habits().takes_newest { self.stack.pop() } else { None };
                let (node, depth) = newest.unwrap_or((turn, self.depth));
                let state = self.tree.state(node);
                observer.dequeued(node);
                if self.habits().marks_late {
                    self.visited.set(space.mark(state));
                }
                if space.is_goal(state) {
                    self.expanded = turn + 1;
                    return Some(node);
                }
                let from = (node, state, depth);
                if L::IS_LEAN {
                    // A build for size unrolls no loop by itself.
                    self.try_way::<S, ERRATIC>(space, observer, from, 0);
                    self.try_way::<S, ERRATIC>(space, observer, from, 1);
                    self.try_way::<S, ERRATIC>(space, observer, from, 2);
                    self.try_way::<S, ERRATIC>(space, observer, from, 3);
                } else {
                    for way in 0..space.ways() {
                        self.try_way::<S, ERRATIC>(space, observer, from, way);
                    }
                }
            }
        }
        None
    }

    #[inline(always)]
    fn try_way<S: Space + ?Sized, const ERRATIC: bool>(
        &mut self,
        space: &mut S,
        observer: &mut impl Observer,
        (node, state, depth): (NodeId, State, u32),
        way: usize,
    ) {
        let edge = match space.step(state, way, depth) {
            Ok(edge) => edge,
            Err(refusal) => return observer.checked(way, refusal),
        };
        let mark = space.mark(edge.to);
        let is_new = !self.visited.has(mark);
        if ERRATIC || is_new {
            if !self.habits().marks_late {
                self.visited.set(mark);
            }
            self.tree.push_if(is_new, edge.to, node);
        }
        if is_new {
            if self.habits().takes_newest {
                self.stack.push((self.tree.len() - 1, depth + 1));
            }
            observer.queued(way, edge.cost);
        }
        observer.checked(way, if is_new { Verdict::Queued } else { Verdict::Seen });
    }
}

impl<L: Ledger> Search for Bfs<L> {
    fn advance<S, O>(&mut self, space: &mut S, observer: &mut O, until: u64) -> Option<End>
    where
        S: Space + ?Sized,
        O: Observer,
    {
        let batch = (ROOM / space.ways()) as u64;
        loop {
            // Start on the next region that the search has not been in, if the space offers one.
            while self.expanded == self.tree.len() {
                let Some(seed) = space.next_seed() else { return Some(End::Exhausted) };
                self.seed(seed, space.mark(seed), observer);
            }
            if self.expanded() >= until {
                return None;
            }
            self.tree.make_room(ROOM);
            let pause = until.min(self.expanded() + batch) as u32;
            let goal = if self.visited.is_erratic() {
                self.expand::<S, O, true>(space, observer, pause)
            } else {
                self.expand::<S, O, false>(space, observer, pause)
            };
            if let Some(goal) = goal {
                return Some(End::Found(goal));
            }
        }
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
