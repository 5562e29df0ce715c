//! Which tiles share a table, and what the tables cost.

use super::layouts::binomial;
use super::orders::MAX_GROUP;
use crate::boards::puzzle::permutation::factorial;
use crate::boards::puzzle::shape::{Mirror, Shape};

/// The tiles are split into groups in this many ways, and the search takes the highest estimate.
pub const SPLITS: usize = 2;

/// Builds count their work in steps, of which this many take as long as expanding one state.
pub const STEPS_PER_STATE: usize = 6;
/// Finding the moves of one tile in one layout.
pub const STEPS_PER_TILE: usize = 25;
/// Looking at one layout in every layer of a table's search.
const STEPS_PER_SWEEP: usize = 100;

/// Just admits groups of seven on 16 cells, whose build peaks at about 130 MB.
const MAX_COST: u64 = 40_000_000;

/// Cut into sixes, this gives the 15-puzzle two blocks and the far row, which generates half as
/// many states as the snake does.
const FOUR_BY_FOUR: [u8; 16] = [0, 1, 4, 5, 8, 9, 12, 2, 3, 6, 7, 10, 11, 13, 14, 15];

/// Everything that tables depend on. Tiles are named by their goal cells, so all goals that have
/// the blank in the same place share them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Plan {
    pub shape: Shape,
    pub blank: u8,
    /// The most tiles in a group. With 1, the estimate is the Manhattan distance.
    pub group_size: usize,
}

impl Plan {
    /// The plan with one more tile in each group, unless that is too big.
    pub fn stronger(self) -> Option<Self> {
        let plan = Self { group_size: self.group_size + 1, ..self };
        let fits = plan.group_size <= MAX_GROUP && plan.group_size < self.shape.cells();
        (fits && plan.cost() <= MAX_COST).then_some(plan)
    }

    /// Roughly how many states could be expanded in the time that the build takes.
    pub fn cost(self) -> u64 {
        let Self { shape, group_size, .. } = self;
        let tables = self.splits_to_build() * ((shape.cells() - 1) / group_size);
        let steps =
            tables * (factorial(group_size) + STEPS_PER_SWEEP) + group_size * STEPS_PER_TILE;
        binomial(shape.cells(), group_size) * (steps / STEPS_PER_STATE) as u64
    }

    /// Where there is one, the second split is the image of the first and needs no tables of its
    /// own: a board and its image are equally far from the goal.
    pub fn mirror(self) -> Option<Mirror> {
        self.shape.mirror_through(self.blank)
    }

    pub fn groups_per_split(self) -> usize {
        (self.shape.cells() - 1).div_ceil(self.group_size)
    }

    /// The goal cells of every group that needs a table, split by split.
    pub fn groups(self) -> Vec<Vec<u8>> {
        let mut groups = Vec::new();
        for split in 0..self.splits_to_build() {
            let tour = (0..self.shape.cells()).map(|index| self.tour(split == 1, index));
            let tiles: Vec<u8> = tour.filter(|&cell| cell != self.blank).collect();
            groups.extend(tiles.chunks(self.group_size).map(<[u8]>::to_vec));
        }
        groups
    }

    fn splits_to_build(self) -> usize {
        if self.mirror().is_some() { 1 } else { SPLITS }
    }

    /// Lists the cells so that any run of them lies close together, since tiles that are
    /// neighbours at home get in each other's way the most. The first tour snakes down and up from
    /// the corner nearest the blank, and the second from side to side. A board two cells wide has
    /// only one good tour, which is taken from either end.
    fn tour(self, second: bool, index: usize) -> u8 {
        let Shape { rows, cols } = self.shape;
        let (across, index) = match rows.min(cols) {
            2 if second => (cols > rows, rows * cols - 1 - index),
            2 => (cols > rows, index),
            _ => (second, index),
        };
        let (along, aside) = match (rows, cols) {
            (4, 4) if self.group_size <= 6 => self.shape.position(FOUR_BY_FOUR[index]),
            _ if across => snake(index, cols, rows),
            _ => snake(index, rows, cols),
        };
        let (row, col) = if across { (aside, along) } else { (along, aside) };
        let (blank_row, blank_col) = self.shape.position(self.blank);
        let row = if blank_row * 2 < rows { row } else { rows - 1 - row };
        let col = if blank_col * 2 < cols { col } else { cols - 1 - col };
        (row * cols + col) as u8
    }
}

/// Goes back and forth along bands two cells wide. Returns how far along the cell at `index` is,
/// and how far to the side.
fn snake(index: usize, length: usize, breadth: usize) -> (usize, usize) {
    let (band, within) = (index / (2 * length), index % (2 * length));
    let width = (breadth - 2 * band).min(2);
    let along = if band % 2 == 0 { within / width } else { length - 1 - within / width };
    (along, 2 * band + within % width)
}
