//! BFS with a trace, on a board so large that an edit would wait for the textbook loop.
//! It gives the same trace, which a test holds it to.

use super::lean::Vacancies;
use crate::boards::Moves;
use crate::boards::maze::{Cell, ExtraState, GridSpace, RuleBugs, Walk};
use crate::search::engine::{Algorithm, BoardSpace, Engine, Finding, Plan, Progress};
use crate::search::fast::{FastBfs, FastSpace, MOVES};
use crate::search::replay::Replay;
use crate::search::trace::BreadthFirstRecorder;
use crate::search::{End, MoveResult, NodeId, Space, State};
use std::array::from_fn;

/// Dequeues in one call of `advance`.
const SLICE: u64 = 1 << 13;
/// Up to this many cells, the textbook search records itself within a frame.
const MAX_TEXTBOOK_CELLS: usize = 200 * 200;

/// `None` where the textbook engine must record the search. The board holds only walls and open cells.
pub fn engine(walk: &Walk, plan: &Plan) -> Option<Box<dyn Engine>> {
    let is_large_and_plain = walk.grid.shape().len() > MAX_TEXTBOOK_CELLS
        && (plan.algorithm, walk.moves) == (Algorithm::Bfs, Moves::Orthogonal)
        && walk.mechanics.extra == ExtraState::Nothing
        && walk.grid.at(walk.start?) == Cell::OPEN;
    let space = || GridSpace::new(walk, Vec::new(), RuleBugs::default());
    is_large_and_plain.then(|| Box::new(TracedBfs::new(space())) as Box<dyn Engine>)
}

/// The spots of a `GridSpace`, whose states they are.
struct Spots {
    /// What a move onto each spot comes to, unless it is the first there.
    results: Vec<MoveResult>,
    /// What each move adds to a state, wrapping.
    offsets: [State; MOVES],
    goal: Option<State>,
}

impl FastSpace for Spots {
    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        Some(state) == self.goal
    }

    #[inline(always)]
    fn neighbour(&mut self, from: State, index: usize) -> Option<State> {
        Some(from.wrapping_add(self.offsets[index])).filter(|&to| to < self.results.len() as State)
    }
}

impl Spots {
    #[inline(always)]
    fn result(&self, from: State, index: usize) -> MoveResult {
        let to = from.wrapping_add(self.offsets[index]);
        self.results.get(to as usize).copied().unwrap_or(MoveResult::Outside)
    }

    /// The number of the move between two neighbours.
    #[inline(always)]
    fn move_between(&self, from: State, to: State) -> usize {
        // A sum, because a branch on each move could not be predicted.
        let is = |index: usize| usize::from(from.wrapping_add(self.offsets[index]) == to);
        is(1) + 2 * is(2) + 3 * is(3)
    }
}

pub struct TracedBfs {
    space: GridSpace,
    spots: Spots,
    search: FastBfs<Vacancies>,
    recorder: BreadthFirstRecorder,
    end: Option<End>,
}

impl TracedBfs {
    /// `space` has one start, four moves, and only walls and open cells.
    pub fn new(space: GridSpace) -> Self {
        let start = space.starts()[0];
        let result = |&cell: &Cell| match cell {
            Cell::OPEN => MoveResult::Seen,
            Cell::WALL => MoveResult::Wall,
            _ => MoveResult::Outside,
        };
        let spots = Spots {
            results: space.spots().iter().map(result).collect(),
            offsets: from_fn(|index| space.offset(index) as State),
            goal: space.sole_goal(),
        };
        let vacancy = |&cell: &Cell| if cell == Cell::OPEN { cell } else { Cell::WALL };
        let vacancies = Vacancies(space.spots().iter().map(vacancy).collect());
        let branching = vacancies.branching();
        let search = FastBfs::new(Some(start), space.capacity(), vacancies, branching);
        let recorder = BreadthFirstRecorder::with_capacity(space.capacity());
        Self { space, spots, search, recorder, end: None }
    }

    /// Writes down what the search has done since it had expanded and queued so many nodes.
    fn record_since(&mut self, expanded: NodeId, queued: NodeId) {
        let Self { spots, search, recorder, .. } = self;
        let last = match self.end {
            Some(End::Found(goal)) => goal,
            _ => search.expanded() as NodeId,
        };
        for node in expanded..last {
            let state = search.state(node);
            let result = |index| spots.result(state, index);
            recorder.expanded([result(0), result(1), result(2), result(3)]);
        }
        for node in queued..search.queued() as NodeId {
            let parent = search.parent(node).unwrap_or_default();
            recorder.queued(parent, spots.move_between(search.state(parent), search.state(node)));
        }
    }
}

impl Engine for TracedBfs {
    fn advance(&mut self, max_states: u64) -> Option<Finding> {
        let (expanded, queued) = (self.search.expanded(), self.search.queued());
        self.end = self.search.advance(&mut self.spots, max_states.min(expanded + SLICE));
        self.record_since(expanded as NodeId, queued as NodeId);
        Some(Finding::Path(self.search.path(self.end?, |state| self.space.cell(state))))
    }

    fn progress(&self) -> Progress {
        Progress::of_fast_bfs(&self.search)
    }

    fn into_replay(self: Box<Self>, start_distance: u32) -> Option<Replay> {
        let trace = self.recorder.into_trace(self.search.into_tree(), self.end);
        Some(Replay::new(trace, Box::new(self.space), start_distance))
    }
}

#[cfg(all(test, feature = "checker"))]
mod tests {
    use super::*;
    use crate::boards::Rules;
    use crate::boards::maze::{Grid, Maze, Shape};
    use crate::search::Time;
    use crate::search::engine::{Count, textbook};
    use crate::search::trace::Unit;
    use crate::tests::pick;
    use fastrand::Rng;

    fn random_maze(random: &mut Rng, longest_side: usize) -> Maze {
        let Ok(Rules::Maze(rules)) = Rules::by_id("boj-2178") else { panic!() };
        let mut side = || random.usize(1..=longest_side);
        let shape = Shape::new(side(), side(), 1).unwrap();
        let sparseness = random.u32(2..9);
        let mut cell = || if random.u32(..sparseness) == 0 { Cell::WALL } else { Cell::OPEN };
        let mut cells: Vec<Cell> = (0..shape.len()).map(|_| cell()).collect();
        let [start, goal] = from_fn(|_| random.u32(..shape.len() as u32));
        cells[start as usize] = Cell::OPEN;
        let mut walk = Maze::draft(rules, Grid::new(shape, cells).unwrap());
        (walk.start, walk.goal) = (Some(start), Some(goal));
        walk.order = pick(&["UDLR", "URDL", "RLDU"], random).parse().unwrap();
        Maze::new(rules, walk).unwrap()
    }

    fn finished(mut engine: Box<dyn Engine>) -> (Vec<u32>, u64, Replay) {
        let path = engine.finish().into_path();
        (path, engine.progress().expanded, engine.into_replay(1).unwrap())
    }

    #[test]
    fn it_gives_the_trace_of_the_textbook_search() {
        let random = &mut Rng::with_seed(1);
        let plan = Plan { algorithm: Algorithm::Bfs, traced: true, ..Plan::default() };
        // The large boards take several slices, and are looked at less often.
        for (side, stride) in [(9, 1); 300].into_iter().chain([(250, 4999); 10]) {
            let maze = random_maze(random, side);
            let (path, expanded, mut fast) = finished(Box::new(TracedBfs::new(maze.space(None))));
            let mut right = finished(textbook::engine(maze.space(None), Count::Cells, &plan));
            assert_eq!((path, expanded), (right.0, right.1));
            assert_eq!(fast.trace.peak_frontier, right.2.trace.peak_frontier);
            assert_eq!(fast.first_divergence(&right.2), None);
            let mut time = Time::after(0);
            loop {
                assert_eq!(fast.moment(time), right.2.moment(time));
                assert_eq!(fast.marks(time), right.2.marks(time));
                if time == fast.trace.end_time() {
                    break;
                }
                time = fast.trace.seek(time, Unit::Check, stride);
            }
        }
    }
}
