//! Reading a judge's text, and the two searches that the programs share.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A floor, a row and a column.
pub type Position = [i64; 3];
pub type Grid<T> = BTreeMap<Position, T>;

pub const CORNER: Position = [0, 0, 0];

pub struct Words<'a> {
    rest: VecDeque<&'a str>,
    /// The number of the case that is being read, from 1.
    pub case: i64,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.split_whitespace().collect(), case: 0 }
    }

    pub fn peek(&self) -> &str {
        self.rest[0]
    }

    fn word(&mut self) -> &'a str {
        self.rest.pop_front().unwrap()
    }

    pub fn number(&mut self) -> i64 {
        self.word().parse().unwrap()
    }

    pub fn numbers<const COUNT: usize>(&mut self) -> [i64; COUNT] {
        std::array::from_fn(|_| self.number())
    }

    pub fn spaced(&mut self, rows: i64, cols: i64) -> Grid<i64> {
        positions(1, rows, cols).map(|at| (at, self.number())).collect()
    }

    pub fn joined(&mut self, floors: i64, rows: i64, cols: i64) -> Grid<char> {
        let symbols = (0..floors * rows).flat_map(|_| self.word().chars());
        positions(floors, rows, cols).zip(symbols).collect()
    }

    /// An array of arrays of digits, quoted or not, with no blanks in it.
    pub fn array(&mut self) -> Grid<i64> {
        let table: Vec<Vec<i64>> = serde_json::from_str(&self.word().replace('"', "")).unwrap();
        positions(1, table.len() as i64, table[0].len() as i64).zip(table.concat()).collect()
    }
}

pub fn positions(floors: i64, rows: i64, cols: i64) -> impl Iterator<Item = Position> {
    (0..floors * rows * cols).map(move |cell| [cell / cols / rows, cell / cols % rows, cell % cols])
}

pub fn cells_with<T: PartialEq>(grid: &Grid<T>, value: T) -> BTreeSet<Position> {
    grid.keys().copied().filter(|at| grid[at] == value).collect()
}

pub fn manhattan(from: Position, to: Position) -> i64 {
    (0..3).map(|axis| (from[axis] - to[axis]).abs()).sum()
}

pub fn chebyshev(from: Position, to: Position) -> i64 {
    (0..3).map(|axis| (from[axis] - to[axis]).abs()).max().unwrap()
}

/// The cells of `grid` that share a side with `from`.
pub fn beside<T>(grid: &Grid<T>, from: Position) -> impl Iterator<Item = Position> {
    grid.keys().copied().filter(move |&to| manhattan(from, to) == 1)
}

/// `cells` in groups, where two cells at a `distance` of 1 are in the same group.
pub fn regions(
    cells: BTreeSet<Position>,
    distance: fn(Position, Position) -> i64,
) -> Vec<Vec<Position>> {
    let mut regions: Vec<Vec<Position>> = Vec::new();
    for cell in cells {
        let touches = |region: &mut Vec<Position>| region.iter().any(|&it| distance(cell, it) == 1);
        let merged = regions.extract_if(.., touches).flatten().chain([cell]).collect();
        regions.push(merged);
    }
    regions
}

/// The least cost of each state that can be reached, by relaxing until nothing changes.
/// `moves` is given a state and its cost so far, and lists the next states with each move's cost.
pub fn least_costs<S: Copy + Ord>(
    starts: impl IntoIterator<Item = S>,
    moves: impl Fn(S, i64) -> Vec<(S, i64)>,
) -> BTreeMap<S, i64> {
    let mut best: BTreeMap<S, i64> = starts.into_iter().map(|start| (start, 0)).collect();
    let mut changed: VecDeque<S> = best.keys().copied().collect();
    while let Some(state) = changed.pop_front() {
        let here = best[&state];
        for (next, cost) in moves(state, here) {
            if best.get(&next).is_none_or(|&known| here + cost < known) {
                best.insert(next, here + cost);
                changed.push_back(next);
            }
        }
    }
    best
}
