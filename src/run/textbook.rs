//! The engine that runs the searches of `search/` as they are taught. Only these can be traced.

use super::arena::{Arena, Want};
use super::engine::{Engine, Progress};
use super::{Algorithm, Plan, Variation};
use crate::grid::{Gait, GridSpace, Moves};
use crate::problem::{Count, Finding, Problem};
use crate::search::{BestFirst, Bfs, Bidirectional, End, Habits, Priority, Search, Space, UNIT};
use crate::tiles::TileSpace;
use crate::trace::{Recorder, Trace};

/// Dequeues in one call of `advance`.
const SLICE: u64 = 1 << 13;
/// These searches keep every board of a puzzle, so the budget is in tiles: 2 million 4 × 4 boards
/// by default, and never more than memory can take.
const DEFAULT_TILES: u64 = 32_000_000;
const MAX_TILES: u64 = 128_000_000;

pub fn engine(problem: &Problem, plan: &Plan) -> Box<dyn Engine> {
    let Variation { mut habits, lapses, blank_wraps, .. } = plan.variation;
    habits.takes_newest |= plan.algorithm == Algorithm::Dfs;
    let recorder =
        |space: &dyn Space| plan.traced.then(|| Recorder::new(space.ways(), space.capacity()));
    let priority = priority(problem, plan.algorithm, habits);
    let is_bidirectional = plan.algorithm == Algorithm::Bidirectional;
    let arena: Box<dyn Arena> = match problem {
        // BFS on a grid is what runs at every edit, so it alone is compiled for its space.
        Problem::Maze(maze) if priority.is_none() && !is_bidirectional => {
            let arena = Box::new(GridSpace::new(maze.walk(), lapses));
            let mut observer = recorder(&*arena);
            let search = Bfs::new(&*arena, &mut observer, habits);
            return Box::new(Textbook::new(problem, arena, search, observer));
        }
        Problem::Maze(maze) => Box::new(GridSpace::new(maze.walk(), lapses)),
        Problem::Puzzle(it) => {
            Box::new(TileSpace::new(it.board(), it.goal(), it.order, blank_wraps))
        }
    };
    let mut observer = recorder(&*arena);
    if is_bidirectional {
        let search = Bidirectional::new(&*arena, &mut observer);
        Box::new(Textbook::new(problem, arena, search, observer))
    } else if let Some(priority) = priority {
        let search = BestFirst::new(&*arena, &mut observer, priority);
        Box::new(Textbook::new(problem, arena, search, observer))
    } else {
        let search = Bfs::new(&*arena, &mut observer, habits);
        Box::new(Textbook::new(problem, arena, search, observer))
    }
}

/// `None` where a queue or a stack will do.
fn priority(problem: &Problem, algorithm: Algorithm, habits: Habits) -> Option<Priority> {
    match (algorithm, problem) {
        _ if habits.takes_newest => None,
        (Algorithm::Dijkstra, _) => Some(Priority::Cost),
        (Algorithm::Greedy, _) => Some(Priority::Estimate),
        (Algorithm::AStar, _) => Some(Priority::CostAndEstimate),
        (Algorithm::Auto, Problem::Maze(maze)) if maze.walk().moves == Moves::Octile => {
            Some(Priority::CostAndEstimate)
        }
        (_, Problem::Maze(maze)) if maze.walk().mechanics.gait == Gait::Dig => {
            Some(Priority::FreeFirst)
        }
        _ => None,
    }
}

pub fn progress_of(search: &impl Search) -> Progress {
    Progress {
        expanded: search.expanded(),
        generated: search.tree().len().into(),
        lower_bound: (search.lower_bound() / UNIT) as u32,
        ..Progress::default()
    }
}

struct Textbook<A: ?Sized, S> {
    arena: Box<A>,
    search: S,
    observer: Option<Recorder>,
    want: Want,
    /// A puzzle's number of cells.
    tiles: Option<u64>,
    end: Option<End>,
}

impl<A: Arena + ?Sized, S: Search> Textbook<A, S> {
    fn new(problem: &Problem, arena: Box<A>, search: S, observer: Option<Recorder>) -> Self {
        let want = match problem.count() {
            Count::Regions => Want::Regions,
            Count::Spread | Count::Farthest => Want::Distances,
            _ => Want::Path,
        };
        let tiles = match problem {
            Problem::Puzzle(puzzle) => Some(puzzle.board().tiles().len() as u64),
            Problem::Maze(_) => None,
        };
        Self { arena, search, observer, want, tiles, end: None }
    }
}

impl<A: Arena + ?Sized, S: Search> Engine for Textbook<A, S> {
    fn advance(&mut self, budget: u64) -> Option<Finding> {
        let until = budget.min(self.search.expanded() + SLICE);
        self.end = self.search.advance(&mut *self.arena, &mut self.observer, until);
        self.end.map(|end| self.arena.finding(self.want, self.search.tree(), end))
    }

    fn progress(&self) -> Progress {
        progress_of(&self.search)
    }

    fn budget(&self, asked: Option<u64>) -> u64 {
        match self.tiles {
            Some(tiles) => asked.unwrap_or(DEFAULT_TILES / tiles).min(MAX_TILES / tiles),
            None => asked.unwrap_or(u64::MAX),
        }
    }

    fn into_trace(self: Box<Self>) -> Option<(Trace, Box<dyn Arena>)> {
        let recorder = self.observer?;
        let (tree, waiting) = self.search.finish();
        Some((recorder.into_trace(tree, &waiting, self.end), self.arena.erased()))
    }
}
