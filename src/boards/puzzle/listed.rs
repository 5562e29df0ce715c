//! Numbers boards of any size in the order that they turn up.

use crate::search::State;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

pub struct Listed {
    cells: usize,
    /// Every board so far, end to end, and the cell of its blank.
    boards: Vec<u8>,
    blanks: Vec<u8>,
    numbers: HashTable<State>,
}

impl Listed {
    pub fn new(cells: usize) -> Self {
        Self { cells, boards: Vec::new(), blanks: Vec::new(), numbers: HashTable::new() }
    }

    pub fn number(&mut self, tiles: &[u8], blank: u8) -> State {
        self.boards.extend(tiles);
        self.number_newest(blank)
    }

    pub fn tiles(&self, state: State) -> &[u8] {
        &self.boards[state as usize * self.cells..][..self.cells]
    }

    pub fn blank(&self, state: State) -> u8 {
        self.blanks[state as usize]
    }

    /// The board after the blank has gone to `target`.
    pub fn slide(&mut self, state: State, target: u8) -> State {
        let (source, copy) = (state as usize * self.cells, self.boards.len());
        let blank = self.blank(state);
        self.boards.extend_from_within(source..source + self.cells);
        self.boards.swap(copy + usize::from(blank), copy + usize::from(target));
        self.number_newest(target)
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
