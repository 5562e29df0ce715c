//! BFS from both ends, for spaces with one goal in which every move can be taken back.

use super::visited::Table;
use super::{Cost, End, MoveResult, NodeId, Observer, Search, Side, Space, State, Tree, UNIT};
use std::collections::VecDeque;

pub struct Bidirectional {
    tree: Tree,
    /// For each state, one more than its node, negated on the backward side; 0 if not reached.
    owners: Table<i32>,
    queues: [VecDeque<NodeId>; 2],
    /// A side keeps the turn for a whole layer, which makes the first meeting a shortest path.
    side: Side,
    left_in_layer: usize,
    layers_begun: u32,
    expanded: u64,
}

impl Bidirectional {
    pub fn new(space: &dyn Space, observer: &mut dyn Observer) -> Self {
        let mut search = Self {
            tree: Tree::with_capacity(0),
            owners: Table::default(),
            queues: Default::default(),
            side: Side::Forward,
            left_in_layer: 0,
            layers_begun: 0,
            expanded: 0,
        };
        let starts = space.starts().into_iter().map(|start| (Side::Forward, start));
        for (side, state) in starts.chain(space.sole_goal().map(|goal| (Side::Backward, goal))) {
            search.push(side, state, None);
            observer.seeded(side);
        }
        search
    }

    fn push(&mut self, side: Side, state: State, parent: Option<NodeId>) {
        let node = self.tree.push(state, parent);
        let owner = node as i32 + 1;
        *self.owners.get_mut(state) = if side == Side::Forward { owner } else { -owner };
        self.queues[side as usize].push_back(node);
    }

    /// Gives the turn to the side with the smaller frontier. False if either has run dry.
    fn begin_layer(&mut self) -> bool {
        let [forward, backward] = [self.queues[0].len(), self.queues[1].len()];
        let prefers_backward = (backward, self.side == Side::Backward) < (forward, true);
        let is_first = self.layers_begun == 0;
        self.side = if prefers_backward && !is_first { Side::Backward } else { Side::Forward };
        self.left_in_layer = self.queues[self.side as usize].len();
        self.layers_begun += 1;
        forward > 0 && backward > 0
    }
}

impl Search for Bidirectional {
    fn advance<S, O>(&mut self, space: &mut S, observer: &mut O, until: u64) -> Option<End>
    where
        S: Space + ?Sized,
        O: Observer,
    {
        while self.left_in_layer > 0 || self.begin_layer() {
            if self.expanded >= until {
                return None;
            }
            let side = self.side;
            let node = self.queues[side as usize].pop_front().expect("the layer is not spent");
            let state = self.tree.state(node);
            self.left_in_layer -= 1;
            self.expanded += 1;
            observer.dequeued(node);
            if side == Side::Forward && space.is_goal(state) {
                return Some(End::Found(node));
            }
            for index in 0..space.move_count(state) {
                let result = match space.try_move(state, index, 0) {
                    Err(blocked) => blocked,
                    Ok(edge) => match self.owners.get(edge.to) {
                        0 => {
                            self.push(side, edge.to, Some(node));
                            observer.queued(edge.cost);
                            MoveResult::Queued
                        }
                        owner if (owner > 0) == (side == Side::Forward) => MoveResult::Seen,
                        owner => {
                            observer.checked(MoveResult::Met);
                            let other = owner.unsigned_abs() - 1;
                            return Some(match side {
                                Side::Forward => End::Met { forward: node, backward: other },
                                Side::Backward => End::Met { forward: other, backward: node },
                            });
                        }
                    },
                };
                observer.checked(result);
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
        Cost::from(self.layers_begun.saturating_sub(1)) * UNIT
    }

    fn finish(self) -> (Tree, Vec<NodeId>) {
        (self.tree, self.queues.into_iter().flatten().collect())
    }
}
