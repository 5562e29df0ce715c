//! Shortest octile paths by jump point search.
//!
//! Of all equally short paths it follows only those that take their diagonal steps first. Such a
//! path turns out of a straight run only just past a wall's corner, so A* needs to queue no other
//! cells: each *jump* is some diagonal steps, then a straight run to a corner or the goal.

use super::blocks::{Blocks, SIDE};
use super::lanes::Lanes;
use super::{Pathfinder, RETRACE_SLICE, Status};
use crate::boards::maze::Grid;
use crate::boards::maze::space::octile_cost;
use crate::search::{Cost, NodeId, Tree, UNIT};
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// Straight runs in one call of `search`, roughly.
const SLICE: usize = 1 << 14;

/// A row and a column, margins included; or a step.
#[derive(Clone, Copy, PartialEq)]
struct Point {
    y: i32,
    x: i32,
}

impl Point {
    fn from_state(state: u32) -> Self {
        Self { y: (state >> 16) as i32, x: (state & 0xffff) as i32 }
    }

    fn state(self) -> u32 {
        (self.y << 16 | self.x) as u32
    }

    fn plus(self, step: Self) -> Self {
        Self { y: self.y + step.y, x: self.x + step.x }
    }

    fn minus(self, step: Self) -> Self {
        Self { y: self.y - step.y, x: self.x - step.x }
    }

    /// The cost of the way to `other` with no wall in between.
    #[inline(always)]
    fn cost_to(self, other: Self) -> Cost {
        octile_cost(self.y.abs_diff(other.y) as usize, self.x.abs_diff(other.x) as usize)
    }

    /// The last step of a jump from `origin` to here.
    fn last_step(self, origin: Self) -> Self {
        let Self { y, x } = self.minus(origin);
        let sign =
            |along: i32, across: i32| if along.abs() < across.abs() { 0 } else { along.signum() };
        Self { y: sign(y, x), x: sign(x, y) }
    }
}

/// A waiting jump. The greatest is the one of least rank.
struct Jump {
    /// The cost so far, plus the least that the rest can cost.
    rank: Cost,
    to: u32,
    from: NodeId,
}

impl Ord for Jump {
    fn cmp(&self, other: &Self) -> Ordering {
        other.rank.cmp(&self.rank)
    }
}

impl PartialOrd for Jump {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Jump {
    fn eq(&self, other: &Self) -> bool {
        self.rank == other.rank
    }
}

impl Eq for Jump {}

pub struct JumpSearch {
    rows: Lanes,
    columns: Lanes,
    unexpanded: Blocks,
    waiting: BinaryHeap<Jump>,
    /// The cells that were expanded.
    tree: Tree,
    /// The node that is being expanded, or that the path is being retraced to.
    node: NodeId,
    here: Point,
    /// The cost from the start to `here`.
    cost: Cost,
    bound: Cost,
    goal: Point,
    cols: i32,
    runs: usize,
}

impl JumpSearch {
    pub fn new(grid: &Grid, start: u32, goal: u32) -> Self {
        let place = |cell| {
            let (row, col) = grid.shape().position(cell);
            Point { y: (row + SIDE) as i32, x: (col + SIDE) as i32 }
        };
        let (start, goal) = (place(start), place(goal));
        let open = Blocks::pack(grid, SIDE, SIDE);
        let mut search = Self {
            rows: Lanes::rows(&open),
            columns: Lanes::columns(&open),
            unexpanded: open,
            waiting: BinaryHeap::new(),
            tree: Tree::with_capacity(0),
            node: 0,
            here: start,
            cost: 0,
            bound: start.cost_to(goal),
            goal,
            cols: grid.shape().cols as i32,
            runs: 0,
        };
        search.rows.stop_at(goal.y, goal.x);
        search.columns.stop_at(goal.x, goal.y);
        search.offer(start);
        search
    }

    #[inline(always)]
    fn is_open(&self, cell: Point) -> bool {
        self.rows.is_open(cell.y, cell.x)
    }

    fn offer(&mut self, to: Point) {
        let (block, bit) = self.unexpanded.locate(to.y as usize, to.x as usize);
        if self.unexpanded.words[block] & bit != 0 {
            let rank = self.cost + self.here.cost_to(to) + to.cost_to(self.goal);
            self.waiting.push(Jump { rank, to: to.state(), from: self.node });
        }
    }

    /// Runs from a cell along each axis on which `step` moves.
    fn run_straight(&mut self, from: Point, step: Point) {
        self.runs += 1;
        if step.x != 0
            && let Some(x) = self.rows.run(from.y, from.x, step.x)
        {
            self.offer(Point { x, ..from });
        }
        if step.y != 0
            && let Some(y) = self.columns.run(from.x, from.y, step.y)
        {
            self.offer(Point { y, ..from });
        }
    }

    /// Takes a diagonal `step` from `here` for as long as it can, and runs straight after each.
    fn run_diagonally(&mut self, step: Point) {
        let mut at = self.here;
        while self.is_open(at.plus(step))
            & self.is_open(at.plus(Point { y: 0, ..step }))
            & self.is_open(at.plus(Point { x: 0, ..step }))
        {
            at = at.plus(step);
            if at == self.goal {
                return self.offer(at);
            }
            self.run_straight(at, step);
        }
    }

    /// Goes on from the end of a run: straight ahead, and round each corner that it has passed.
    fn follow(&mut self, ahead: Point) {
        self.run_straight(self.here, ahead);
        for side in [Point { y: ahead.x, x: ahead.y }, Point { y: -ahead.x, x: -ahead.y }] {
            let beside = self.here.plus(side);
            if self.is_open(beside) && !self.is_open(beside.minus(ahead)) {
                self.run_straight(self.here, side);
                self.run_diagonally(ahead.plus(side));
            }
        }
    }
}

impl Pathfinder for JumpSearch {
    fn search(&mut self, max_states: u64) -> Status {
        self.runs = 0;
        while self.runs < SLICE && self.expanded() < max_states {
            let Some(Jump { rank, to, from }) = self.waiting.pop() else { break };
            self.runs += 1;
            self.here = Point::from_state(to);
            let (block, bit) = self.unexpanded.locate(self.here.y as usize, self.here.x as usize);
            if self.unexpanded.words[block] & bit == 0 {
                continue;
            }
            self.unexpanded.words[block] &= !bit;
            self.node = self.tree.push(to, (self.tree.len() > 0).then_some(from));
            (self.bound, self.cost) = (rank, rank - self.here.cost_to(self.goal));
            if self.here == self.goal {
                return Status::Found;
            }
            if self.node == 0 {
                for y in [-1, 1] {
                    self.run_straight(self.here, Point { y, x: y });
                    self.run_diagonally(Point { y, x: -1 });
                    self.run_diagonally(Point { y, x: 1 });
                }
            } else {
                self.follow(self.here.last_step(Point::from_state(self.tree.state(from))));
            }
        }
        if self.waiting.is_empty() { Status::Exhausted } else { Status::Searching }
    }

    fn retrace(&mut self, path: &mut Vec<u32>) -> bool {
        for _ in 0..RETRACE_SLICE {
            path.push(((self.here.y - SIDE as i32) * self.cols + self.here.x - SIDE as i32) as u32);
            if self.here.state() == self.tree.state(self.node) {
                match self.tree.parent(self.node) {
                    Some(parent) => self.node = parent,
                    None => return true,
                }
            }
            let origin = Point::from_state(self.tree.state(self.node));
            self.here = self.here.minus(self.here.last_step(origin));
        }
        false
    }

    fn expanded(&self) -> u64 {
        self.tree.len().into()
    }

    fn lower_bound(&self) -> u32 {
        (self.bound / UNIT) as u32
    }
}
