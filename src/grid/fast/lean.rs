//! The one BFS on a space without all that only an observer needs. It queues the same states in
//! the same order as on a `GridSpace`, but no move branches on what it runs into.

use super::{Pathfinder, RETRACE_SLICE, Status};
use crate::grid::{Cell, Walk};
use crate::search::{
    Bfs, Cost, Edge, End, Habits, Ledger, NodeId, Search, Silent, Space, State, UNIT, Verdict,
};
use std::mem::take;

/// Dequeues in one call of `search`.
const SLICE: u64 = 1 << 16;

/// BFS on a walk by orthogonal steps, whose walker may break walls but carries nothing else.
pub fn lean_bfs(walk: &Walk, start: u32, goal: u32) -> Box<dyn Pathfinder> {
    if walk.planes() == 1 {
        let mut space = LeanSpace::<false>::new(walk, start, goal);
        let vacancies = Vacancies::new(take(&mut space.spots));
        Box::new(LeanBfs::new(space, vacancies))
    } else {
        let space = LeanSpace::<true>::new(walk, start, goal);
        let marks = Bits::new(&space, walk.planes() as u32);
        Box::new(LeanBfs::new(space, marks))
    }
}

/// It refuses no move: the states that may not be entered start out as visited in its ledger.
struct LeanSpace<const BREAKS: bool> {
    /// The grid, fenced by a row above, a row below and a cell after each row, all walls.
    spots: Vec<Cell>,
    width: u32,
    /// What each move adds to a state, wrapping.
    offsets: [State; 4],
    start: Option<State>,
    goal_spot: u32,
    /// A state is a spot, and in its low bits the walls broken, with room for one too many.
    plane_bits: u32,
    capacity: usize,
}

impl<const BREAKS: bool> LeanSpace<BREAKS> {
    fn new(walk: &Walk, start: u32, goal: u32) -> Self {
        let cols = walk.grid.shape().cols;
        let mut spots = Vec::with_capacity((walk.grid.shape().rows + 2) * (cols + 1));
        spots.resize(cols + 1, Cell::WALL);
        for row in walk.grid.cells().chunks_exact(cols) {
            spots.extend_from_slice(row);
            spots.push(Cell::WALL);
        }
        spots.extend_from_within(..=cols);
        let spot = |cell: u32| cell + cell / cols as u32 + cols as u32 + 1;
        let width = cols as u32 + 1;
        let plane_bits = if BREAKS { walk.planes().ilog2() + 1 } else { 0 };
        let offsets = walk.order.ways().map(|way| {
            ((i32::from(way.rows) * width as i32 + i32::from(way.cols)) << plane_bits) as State
        });
        Self {
            spots,
            width,
            offsets,
            start: (walk.grid.at(start) != Cell::WALL).then_some(spot(start) << plane_bits),
            goal_spot: spot(goal),
            plane_bits,
            capacity: walk.states() as usize,
        }
    }

    #[inline(always)]
    fn spot(&self, state: State) -> u32 {
        if BREAKS { state >> self.plane_bits } else { state }
    }
}

impl<const BREAKS: bool> Space for LeanSpace<BREAKS> {
    fn capacity(&self) -> usize {
        self.capacity
    }

    fn ways(&self) -> usize {
        self.offsets.len()
    }

    fn starts(&self) -> Vec<State> {
        self.start.as_slice().to_vec()
    }

    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        self.spot(state) == self.goal_spot
    }

    #[inline(always)]
    fn step(&mut self, from: State, way: usize, _depth: u32) -> Result<Edge, Verdict> {
        let mut to = from.wrapping_add(self.offsets[way]);
        if BREAKS {
            // One more for a wall, and nothing for an open cell.
            to += State::from(Cell::OPEN.0 ^ self.spots[self.spot(to) as usize].0);
        }
        Ok(Edge { to, cost: UNIT })
    }

    fn estimate(&self, _state: State) -> Cost {
        0
    }

    fn sole_goal(&self) -> Option<State> {
        None
    }
}

/// The spots, each walled up once it is visited, so that one test serves for both.
struct Vacancies {
    spots: Vec<Cell>,
    is_cluttered: bool,
}

impl Vacancies {
    fn new(spots: Vec<Cell>) -> Self {
        // Of the cells in a sample, how many differ from the next. A wave through open country
        // does the same at every cell; from about one change in eight on, it is hard to foresee.
        let sample = spots.windows(2).step_by(997);
        let is_cluttered = sample.len() < 8 * sample.filter(|pair| pair[0] != pair[1]).count();
        Self { spots, is_cluttered }
    }
}

impl Ledger for Vacancies {
    #[inline(always)]
    fn has(&mut self, mark: State) -> bool {
        self.spots[mark as usize].0 & Cell::OPEN.0 == 0
    }

    #[inline(always)]
    fn set(&mut self, mark: State) {
        self.spots[mark as usize] = Cell::WALL;
    }

    fn is_erratic(&self) -> bool {
        self.is_cluttered
    }
}

/// A bit for every state.
struct Bits(Vec<u32>);

impl Bits {
    fn new(space: &LeanSpace<true>, planes: u32) -> Self {
        let (spots, width, stride) =
            (space.spots.len(), space.width as usize, 1 << space.plane_bits);
        // One break too many is ruled out at 32 spots, which fill whole words, and then copied.
        let mut bits = Self(vec![0; stride]);
        (0..32).for_each(|spot| bits.set(spot << space.plane_bits | planes));
        let mut words = bits.0.repeat(spots.div_ceil(32));
        let mut close = |spot: usize| {
            for state in (spot * stride..(spot + 1) * stride).step_by(32) {
                words[state / 32] |= u32::MAX >> (32 - stride.min(32)) << (state % 32);
            }
        };
        for col in 0..width {
            close(col);
            close(spots - 1 - col);
        }
        (1..spots / width).for_each(|row| close(row * width - 1));
        if space.spots[space.goal_spot as usize] == Cell::WALL {
            close(space.goal_spot as usize);
        }
        Self(words)
    }
}

impl Ledger for Bits {
    #[inline(always)]
    fn has(&mut self, mark: State) -> bool {
        self.0[mark as usize / 32] >> (mark % 32) & 1 != 0
    }

    #[inline(always)]
    fn set(&mut self, mark: State) {
        self.0[mark as usize / 32] |= 1 << (mark % 32);
    }
}

struct LeanBfs<const BREAKS: bool, L> {
    space: LeanSpace<BREAKS>,
    search: Bfs<L>,
    /// How far back the path has been retraced.
    trail: NodeId,
}

impl<const BREAKS: bool, L: Ledger> LeanBfs<BREAKS, L> {
    fn new(space: LeanSpace<BREAKS>, visited: L) -> Self {
        let search = Bfs::with_ledger(&space, &mut Silent, Habits::default(), visited);
        Self { space, search, trail: 0 }
    }
}

impl<const BREAKS: bool, L: Ledger> Pathfinder for LeanBfs<BREAKS, L> {
    fn search(&mut self, budget: u64) -> Status {
        let until = budget.min(self.expanded() + SLICE);
        match self.search.advance(&mut self.space, &mut Silent, until) {
            None => Status::Searching,
            Some(End::Found(goal)) => {
                self.trail = goal;
                Status::Found
            }
            Some(_) => Status::Exhausted,
        }
    }

    fn retrace(&mut self, path: &mut Vec<u32>) -> bool {
        let tree = self.search.tree();
        for _ in 0..RETRACE_SLICE {
            let spot = self.space.spot(tree.state(self.trail)) - self.space.width;
            path.push(spot - spot / self.space.width);
            let Some(parent) = tree.parent(self.trail) else { return true };
            self.trail = parent;
        }
        false
    }

    fn expanded(&self) -> u64 {
        self.search.expanded()
    }

    fn lower_bound(&self) -> u32 {
        (self.search.lower_bound() / UNIT) as u32
    }
}
