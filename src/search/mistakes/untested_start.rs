//! A search that looks for the goal only among the states that it moves to, and so never at a start.

use crate::search::{
    Bfs, BitSet, Cost, Costs, Edge, End, Fifo, MoveResult, NodeId, Observer, Search, Space, State,
    Tree,
};

pub struct UntestedStart(Bfs);

impl UntestedStart {
    pub fn new(space: &dyn Space, observer: &mut dyn Observer) -> Self {
        Self(Bfs::new(space, observer, Fifo::default(), BitSet::default()))
    }
}

impl Search for UntestedStart {
    fn advance<S, O>(&mut self, space: &mut S, observer: &mut O, until: u64) -> Option<End>
    where
        S: Space + ?Sized,
        O: Observer,
    {
        self.0.advance(&mut StartIsNoGoal { starts: space.starts(), space }, observer, until)
    }

    report_inner_search!();
}

struct StartIsNoGoal<'a, S: ?Sized> {
    space: &'a mut S,
    starts: Vec<State>,
}

impl<S: Space + ?Sized> Space for StartIsNoGoal<'_, S> {
    fn is_goal(&self, state: State) -> bool {
        self.space.is_goal(state) && !self.starts.contains(&state)
    }

    fn capacity(&self) -> usize {
        self.space.capacity()
    }

    fn costs(&self) -> Costs {
        self.space.costs()
    }

    fn starts(&self) -> Vec<State> {
        self.starts.clone()
    }

    fn move_count(&self, state: State) -> usize {
        self.space.move_count(state)
    }

    fn try_move(&mut self, from: State, index: usize, depth: u32) -> Result<Edge, MoveResult> {
        self.space.try_move(from, index, depth)
    }

    fn estimate(&self, state: State) -> Cost {
        self.space.estimate(state)
    }

    fn sole_goal(&self) -> Option<State> {
        self.space.sole_goal()
    }
}
