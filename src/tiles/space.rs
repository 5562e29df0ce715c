//! A sliding puzzle as a state space. A state is a whole board, numbered when it first turns up.

use super::Board;
use crate::grid::{Order, Way};
use crate::search::{Cost, Edge, Space, State, UNIT, Verdict};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

pub struct TileSpace {
    cells: usize,
    cols: usize,
    /// Where the blank goes from each cell, by each way.
    targets: Vec<[Option<u8>; 4]>,
    /// Each tile's cell in the goal.
    homes: Vec<usize>,
    /// Every board so far, end to end, and the cell of its blank.
    boards: Vec<u8>,
    blanks: Vec<u8>,
    numbers: HashTable<State>,
    start: State,
    goal: State,
}

impl TileSpace {
    /// With `blank_wraps`, left and right are -1 and +1 in the flat array, even across a row's end.
    pub fn new(start: &Board, goal: &Board, order: Order, blank_wraps: bool) -> Self {
        let cells = start.tiles().len();
        let target = |cell: usize, way: Way| match way.cols {
            -1 | 1 if blank_wraps => {
                cell.checked_add_signed(way.cols.into()).filter(|&to| to < cells)
            }
            _ => start.neighbour(cell, way),
        };
        let mut homes = vec![0; cells];
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            homes[tile as usize] = cell;
        }
        let mut space = Self {
            cells,
            cols: start.cols(),
            targets: (0..cells)
                .map(|cell| order.ways().map(|way| target(cell, way).map(|to| to as u8)))
                .collect(),
            homes,
            boards: Vec::new(),
            blanks: Vec::new(),
            numbers: HashTable::new(),
            start: 0,
            goal: 0,
        };
        [space.start, space.goal] = [start, goal].map(|board| {
            space.boards.extend(board.tiles());
            space.number_newest(board.blank() as u8)
        });
        space
    }

    pub fn tiles(&self, state: State) -> &[u8] {
        &self.boards[state as usize * self.cells..][..self.cells]
    }

    pub fn blank(&self, state: State) -> u32 {
        self.blanks[state as usize].into()
    }

    /// Numbers the board at the end of `boards`, or drops it if it already has a number.
    fn number_newest(&mut self, blank: u8) -> State {
        let newest = self.blanks.len() as State;
        let tiles = |state: State| &self.boards[state as usize * self.cells..][..self.cells];
        let hash = |state: &State| FxBuildHasher.hash_one(tiles(*state));
        let entry = self.numbers.entry(hash(&newest), |&known| tiles(known) == tiles(newest), hash);
        let state = *entry.or_insert(newest).get();
        if state == newest {
            self.blanks.push(blank);
        } else {
            self.boards.truncate(newest as usize * self.cells);
        }
        state
    }
}

impl Space for TileSpace {
    fn capacity(&self) -> usize {
        0
    }

    fn ways(&self) -> usize {
        4
    }

    fn starts(&self) -> Vec<State> {
        vec![self.start]
    }

    fn is_goal(&self, state: State) -> bool {
        state == self.goal
    }

    fn step(&mut self, from: State, way: usize, _depth: u32) -> Result<Edge, Verdict> {
        let blank = self.blank(from) as usize;
        let target = self.targets[blank][way].ok_or(Verdict::Outside)?;
        let (source, copy) = (from as usize * self.cells, self.boards.len());
        self.boards.extend_from_within(source..source + self.cells);
        self.boards.swap(copy + blank, copy + target as usize);
        Ok(Edge { to: self.number_newest(target), cost: UNIT })
    }

    /// The Manhattan distance.
    fn estimate(&self, state: State) -> Cost {
        let distance = |(cell, &tile): (usize, &u8)| {
            let home = self.homes[tile as usize];
            (cell / self.cols).abs_diff(home / self.cols)
                + (cell % self.cols).abs_diff(home % self.cols)
        };
        let tiles = self.tiles(state).iter().enumerate().filter(|&(_, &tile)| tile != 0);
        tiles.map(distance).sum::<usize>() as Cost * UNIT
    }

    fn sole_goal(&self) -> Option<State> {
        Some(self.goal)
    }
}
