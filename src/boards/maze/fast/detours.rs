//! Shortest orthogonal paths by Hadlock's method, 64 cells at a time.
//!
//! Every step goes either towards the goal or away from it, so a path's length is the Manhattan
//! distance plus twice its steps away, its *detours*. Round `k` floods whatever `k` detours reach.
//! Within a round order does not matter, which lets a few shifts flood a whole block.

use super::blocks::{Blocks, SIDE};
use super::{Pathfinder, RETRACE_SLICE, Status};
use crate::boards::maze::Grid;
use std::mem::swap;

const TOP: u64 = 0x0101_0101_0101_0101;
const BOTTOM: u64 = TOP << 7;
const LEFT: u64 = 0xff;
const RIGHT: u64 = LEFT << 56;

/// Blocks flooded in one call of `search`.
const SLICE: u32 = 1 << 12;

/// A row and a column, margins included.
type Point = (usize, usize);

/// A block's index, and its column among the blocks.
type Block = (usize, usize);

/// The even rounds, or the odd ones. Neighbours are at most a round apart, so this is all that
/// has to be remembered of a cell to find the way back.
struct Rounds {
    /// By block: the cells that these rounds have flooded, and those that they will flood from.
    cells: Vec<u64>,
    /// The blocks with cells to flood from. A stack, so that the last round dives for the goal.
    pending: Vec<Block>,
}

impl Rounds {
    /// Has the coming round flood from those `cells` of a block that are still `dry`.
    #[inline(always)]
    fn offer(&mut self, block: Block, cells: u64, dry: &[u64]) {
        let dry = dry[block.0];
        if cells & dry != 0 {
            let offered = self.cells[block.0];
            self.cells[block.0] = offered | cells & dry;
            if offered & dry == 0 {
                self.pending.push(block);
            }
        }
    }
}

pub struct DetourSearch {
    /// The open cells that no round has flooded yet.
    dry: Blocks,
    this: Rounds,
    other: Rounds,
    detours: usize,
    /// Cells flooded.
    expanded: u64,
    start: Point,
    goal: Point,
    /// How far back the path has been retraced.
    trail: Point,
    margin: Point,
    cols: usize,
}

impl DetourSearch {
    pub fn new(grid: &Grid, start: u32, goal: u32) -> Self {
        let shape = grid.shape();
        let (start, goal) = (shape.position(start), shape.position(goal));
        // With the goal in the last corner of a block, "towards" is the same all over each block.
        let margin = (2 * SIDE - 1 - goal.0 % SIDE, 2 * SIDE - 1 - goal.1 % SIDE);
        let place = |(row, col): Point| (row + margin.0, col + margin.1);
        let (start, goal, cols) = (place(start), place(goal), shape.cols);
        let dry = Blocks::pack(grid, margin.0, margin.1);
        let rounds = || Rounds { cells: vec![0; dry.words.len()], pending: Vec::new() };
        let (mut this, other) = (rounds(), rounds());
        let (block, bit) = dry.locate(start.0, start.1);
        this.offer((block, start.1 / SIDE), bit, &dry.words);
        Self { dry, this, other, detours: 0, expanded: 0, start, goal, trail: goal, margin, cols }
    }

    /// After one slice: whether blocks yield so few cells a flood that plain BFS would be faster.
    pub fn is_in_corridors(&self) -> bool {
        self.expanded < u64::from(SLICE) * 5 / 2
    }

    #[inline(always)]
    fn to_goal(&self, (y, x): Point) -> usize {
        y.abs_diff(self.goal.0) + x.abs_diff(self.goal.1)
    }

    /// Moves the trail by `dy`, `dx` if that brings it one step nearer the start.
    fn step_back(&mut self, (dy, dx): (isize, isize)) -> bool {
        let to = (self.trail.0.wrapping_add_signed(dy), self.trail.1.wrapping_add_signed(dx));
        let was_detour = self.to_goal(to) < self.to_goal(self.trail);
        let rounds = if was_detour { &self.other } else { &self.this };
        let (block, bit) = self.dry.locate(to.0, to.1);
        let leads_back = rounds.cells[block] & !self.dry.words[block] & bit != 0;
        if leads_back {
            self.trail = to;
            if was_detour {
                swap(&mut self.this, &mut self.other);
            }
        }
        leads_back
    }
}

impl Pathfinder for DetourSearch {
    fn search(&mut self, max_states: u64) -> Status {
        let width = self.dry.width;
        let (goal_block, goal_bit) = self.dry.locate(self.goal.0, self.goal.1);
        let (goal_row, goal_column) = (self.goal.0 / SIDE * width, self.goal.1 / SIDE);
        let (dry, this, next) = (&mut self.dry.words[..], &mut self.this, &mut self.other);
        for _ in 0..SLICE {
            if this.pending.is_empty() {
                swap(this, next);
                self.detours += 1;
            }
            let Some((block, column)) = this.pending.pop() else { return Status::Exhausted };
            if this.cells[block] & dry[block] == 0 {
                continue;
            }
            let row = block - column;
            let wet = spread(this.cells[block], dry[block], row <= goal_row, column <= goal_column);
            self.expanded += u64::from(wet.count_ones());
            if self.expanded > max_states {
                self.expanded = max_states;
                break;
            }
            dry[block] &= !wet;
            this.cells[block] |= wet;
            next.cells[block] &= !wet;
            if block == goal_block && wet & goal_bit != 0 {
                return Status::Found;
            }
            let beside = (wet & !BOTTOM) << 1 | (wet & !TOP) >> 1 | wet << 8 | wet >> 8;
            next.offer((block, column), beside, dry);
            let (top, bottom) = ((wet & TOP) << 7, (wet & BOTTOM) >> 7);
            round(row > goal_row, this, next).offer((block - width, column), top, dry);
            round(column > goal_column, this, next).offer((block - 1, column - 1), wet << 56, dry);
            round(row < goal_row, this, next).offer((block + width, column), bottom, dry);
            round(column < goal_column, this, next).offer((block + 1, column + 1), wet >> 56, dry);
        }
        Status::Searching
    }

    fn retrace(&mut self, path: &mut Vec<u32>) -> bool {
        let (mut dy, mut dx) = (0, -1);
        for _ in 0..RETRACE_SLICE {
            let (row, col) = (self.trail.0 - self.margin.0, self.trail.1 - self.margin.1);
            path.push((row * self.cols + col) as u32);
            if self.trail == self.start {
                return true;
            }
            // Straight on is the likeliest way.
            let mut ways = [(dy, dx), (dx, dy), (-dx, -dy), (-dy, -dx)].into_iter();
            (dy, dx) = ways.find(|&way| self.step_back(way)).expect("a flood came from somewhere");
        }
        false
    }

    fn expanded(&self) -> u64 {
        self.expanded
    }

    fn lower_bound(&self) -> u32 {
        (self.to_goal(self.start) + 2 * self.detours) as u32
    }
}

/// The round that a step into a neighbouring block belongs to.
#[inline(always)]
fn round<'a>(is_towards_goal: bool, this: &'a mut Rounds, next: &'a mut Rounds) -> &'a mut Rounds {
    if is_towards_goal { this } else { next }
}

/// The `dry` cells of a block that `from` reaches by steps down (or else up) and right (or left).
fn spread(from: u64, dry: u64, down: bool, right: bool) -> u64 {
    let (vertical, wrapped_row) = if down { (1, TOP) } else { (63, BOTTOM) };
    let (horizontal, wrapped_column) = if right { (8, LEFT) } else { (56, RIGHT) };
    let step = |wet: u64| {
        wet | wet.rotate_left(vertical) & (dry & !wrapped_row)
            | wet.rotate_left(horizontal) & (dry & !wrapped_column)
    };
    let mut wet = from & dry;
    loop {
        // A step costs far less than a mispredicted exit, so several are taken between tests.
        let before = step(step(step(wet)));
        wet = step(before);
        if wet == before {
            return wet;
        }
    }
}
