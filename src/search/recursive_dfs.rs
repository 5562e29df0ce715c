//! Depth-first search as the textbook's recursion does it, with its calls kept in a list so that
//! it can pause, and never runs out of stack.

use super::{
    AddStart, BitSet, Cost, End, MoveResult, NodeId, Observer, Search, Side, Space, State, Tree,
    VisitedSet,
};

struct Call {
    node: NodeId,
    /// How many of its moves it has tried. It tries one, or returns, as soon as it runs.
    tried: usize,
}

pub struct RecursiveDfs {
    /// The innermost last.
    calls: Vec<Call>,
    /// The starts that have yet to be called, the next one last.
    starts: Vec<State>,
    visited: BitSet,
    tree: Tree,
    expanded: u64,
}

impl RecursiveDfs {
    pub fn new(space: &dyn Space, observer: &mut dyn Observer) -> Self {
        let (starts, tree) = (space.starts().into_iter().rev().collect(), Tree::with_capacity(0));
        let mut dfs =
            Self { calls: Vec::new(), starts, visited: BitSet::default(), tree, expanded: 0 };
        dfs.call_next_start(observer);
        dfs
    }

    fn call_next_start(&mut self, observer: &mut dyn Observer) {
        while self.calls.is_empty()
            && let Some(start) = self.starts.pop()
        {
            self.add_start(start, observer);
        }
    }

    fn call(&mut self, state: State, caller: Option<NodeId>) {
        self.visited.insert(state);
        self.calls.push(Call { node: self.tree.push(state, caller), tried: 0 });
    }
}

impl Search for RecursiveDfs {
    /// Each round runs the innermost call until it makes another, or returns.
    fn advance<S, O>(&mut self, space: &mut S, observer: &mut O, until: u64) -> Option<End>
    where
        S: Space + ?Sized,
        O: Observer,
    {
        'calls: while let Some(&Call { node, tried }) = self.calls.last() {
            let (state, depth) = (self.tree.state(node), self.calls.len() - 1);
            if tried == 0 && self.expanded >= until {
                return None;
            }
            self.expanded += u64::from(tried == 0);
            observer.resumed(node, tried);
            if space.is_goal(state) {
                return Some(End::Found(node));
            }
            for index in tried..space.move_count(state) {
                match space.try_move(state, index, depth as u32) {
                    Err(blocked) => observer.checked(blocked),
                    Ok(edge) if self.visited.contains(edge.to) => {
                        observer.checked(MoveResult::Seen)
                    }
                    Ok(edge) => {
                        self.calls[depth].tried = index + 1;
                        self.call(edge.to, Some(node));
                        observer.queued(edge.cost);
                        observer.checked(MoveResult::Queued);
                        continue 'calls;
                    }
                }
            }
            self.calls.pop();
            observer.returned(node);
            self.call_next_start(observer);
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
        0
    }

    fn finish(self) -> (Tree, Vec<NodeId>) {
        (self.tree, self.calls.iter().rev().map(|call| call.node).collect())
    }
}

impl AddStart for RecursiveDfs {
    fn add_start(&mut self, state: State, observer: &mut dyn Observer) -> bool {
        if self.visited.contains(state) {
            return false;
        }
        self.call(state, None);
        observer.seeded(Side::Forward);
        true
    }
}
