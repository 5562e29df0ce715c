//! The engine that runs the searches of `search/` as they are taught.

use super::{Algorithm, BoardSpace, Count, Engine, Finding, Frontier, Plan, Progress};
use crate::search::mistakes::{LateMarking, Mistake, OneMarkACell, UntestedStart};
use crate::search::{
    BestFirst, Bfs, Bidirectional, BitSet, EachRegion, End, Fifo, Priority, RecursiveDfs, Search,
    Stack, UNIT,
};
#[cfg(feature = "player")]
use crate::search::{replay::Replay, trace::Recorder};

/// Dequeues in one call of `advance`.
const SLICE: u64 = 1 << 13;

/// What hears the search. Only the page draws a trace, so no other build can record one.
#[cfg(feature = "player")]
type Recording = Option<Recorder>;
#[cfg(not(feature = "player"))]
type Recording = crate::search::Silent;

pub fn engine(space: impl BoardSpace + 'static, count: Count, plan: &Plan) -> Box<dyn Engine> {
    #[cfg(feature = "player")]
    let mut recorder = plan.traced.then(|| Recorder::with_capacity(space.capacity()));
    #[cfg(not(feature = "player"))]
    let mut recorder = crate::search::Silent;
    let is_plain_bfs = plan.frontier(space.costs()) == Frontier::Queue
        && plan.algorithm != Algorithm::Bidirectional
        && plan.mistake.is_none();
    if !is_plain_bfs {
        return other_engine(Box::new(space), count, plan, recorder);
    }
    // BFS runs at every edit, so it alone is compiled for each type of space.
    let search = EachRegion(Bfs::new(&space, &mut recorder, Fifo::default(), BitSet::default()));
    let space = Box::new(space);
    Box::new(Textbook { space, erase_type: |space| space, search, recorder, count, end: None })
}

fn other_engine(
    space: Box<dyn BoardSpace>,
    count: Count,
    plan: &Plan,
    mut recorder: Recording,
) -> Box<dyn Engine> {
    let observer = &mut recorder;
    match plan.frontier(space.costs()) {
        Frontier::Queue if plan.algorithm == Algorithm::Bidirectional => {
            boxed(Bidirectional::new(&*space, observer), space, count, recorder)
        }
        Frontier::Queue if plan.makes(Mistake::MarksOnDequeue) => {
            boxed(EachRegion(LateMarking::new(&*space, observer)), space, count, recorder)
        }
        Frontier::Queue if plan.makes(Mistake::FlatVisited) => {
            let visited = OneMarkACell::new(space.plane_bits());
            boxed(Bfs::new(&*space, observer, Fifo::default(), visited), space, count, recorder)
        }
        Frontier::Queue
            if plan.makes(Mistake::StartIsGoal) || plan.makes(Mistake::StartOnBorder) =>
        {
            boxed(UntestedStart::new(&*space, observer), space, count, recorder)
        }
        Frontier::Queue => {
            let search = Bfs::new(&*space, observer, Fifo::default(), BitSet::default());
            boxed(EachRegion(search), space, count, recorder)
        }
        Frontier::Stack => {
            let search = Bfs::new(&*space, observer, Stack::default(), BitSet::default());
            boxed(EachRegion(search), space, count, recorder)
        }
        Frontier::Calls => {
            boxed(EachRegion(RecursiveDfs::new(&*space, observer)), space, count, recorder)
        }
        frontier @ (Frontier::Deque | Frontier::Heap) => {
            let priority = match (frontier, plan.algorithm) {
                (Frontier::Deque, _) => Priority::FreeFirst,
                (_, Algorithm::Dijkstra) => Priority::Cost,
                (_, Algorithm::Greedy) => Priority::Estimate,
                _ => Priority::CostAndEstimate,
            };
            boxed(BestFirst::new(&*space, observer, priority), space, count, recorder)
        }
    }
}

fn boxed(
    search: impl Search + 'static,
    space: Box<dyn BoardSpace>,
    count: Count,
    recorder: Recording,
) -> Box<dyn Engine> {
    Box::new(Textbook { space, erase_type: |space| space, search, recorder, count, end: None })
}

struct Textbook<B: ?Sized, S> {
    space: Box<B>,
    /// The coercion that generic code cannot write for a type that may be unsized.
    #[cfg_attr(not(feature = "player"), allow(dead_code))]
    erase_type: fn(Box<B>) -> Box<dyn BoardSpace>,
    search: S,
    recorder: Recording,
    count: Count,
    end: Option<End>,
}

impl<B: BoardSpace + ?Sized, S: Search> Engine for Textbook<B, S> {
    fn advance(&mut self, max_states: u64) -> Option<Finding> {
        let until = max_states.min(self.search.expanded() + SLICE);
        self.end = self.search.advance(&mut *self.space, &mut self.recorder, until);
        self.end.map(|end| self.space.finding(self.count, self.search.tree(), end))
    }

    fn progress(&self) -> Progress {
        Progress {
            expanded: self.search.expanded(),
            generated: self.search.tree().len().into(),
            lower_bound: (self.search.lower_bound() / UNIT) as u32,
            ..Progress::default()
        }
    }

    #[cfg(feature = "player")]
    fn into_replay(self: Box<Self>, start_distance: u32) -> Option<Replay> {
        let recorder = self.recorder?;
        let (tree, waiting) = self.search.finish();
        let trace = recorder.into_trace(tree, &waiting, self.end);
        Some(Replay::new(trace, (self.erase_type)(self.space), start_distance))
    }
}
