//! Where a group of tiles can stand, and how it can move, without telling its tiles apart.
//!
//! A *layout* is the set of cells that the group covers, together with the region of the other
//! cells that holds the blank. A layout and an [order](super::orders) place every tile of a group.

use super::orders::{MAX_GROUP, Orders};
use crate::boards::puzzle::shape::{DIRECTIONS, Shape, opposite};

/// One bit a cell.
type Cells = u128;

const NONE: u32 = u32::MAX;

struct Layout {
    covered: Cells,
    region: Cells,
}

/// A move between layouts, packed because the search is as fast as these fit the cache.
#[derive(Clone, Copy)]
pub struct Edge(u32);

impl Edge {
    fn new(layout: u32, shift: usize) -> Self {
        Self(layout << 8 | shift as u32)
    }

    fn exists(self) -> bool {
        self.0 != NONE
    }

    /// The layout that the move leads to.
    pub fn layout(self) -> u32 {
        self.0 >> 8
    }

    /// What the move does to the order of the tiles.
    pub fn shift(self) -> usize {
        (self.0 & 0xff) as usize
    }
}

/// The graph of all layouts of `size` tiles, which is discovered one layout at a time.
pub struct Layouts {
    pub size: usize,
    pub orders: Orders,
    shape: Shape,
    neighbours: Vec<[Option<u8>; DIRECTIONS]>,
    /// The cells that have a neighbour on their right.
    not_last_col: Cells,
    /// `choose[cell][n]` is the binomial coefficient, for numbering sets of cells.
    choose: Vec<[u32; MAX_GROUP + 1]>,
    layouts: Vec<Layout>,
    colours: Vec<u8>,
    /// The layouts of each set of cells, as linked lists.
    first: Vec<u32>,
    next: Vec<u32>,
    /// By layout, then place of the tile in reading order, then direction of the blank.
    edges: Vec<Edge>,
}

impl Layouts {
    pub fn new(shape: Shape, size: usize) -> Self {
        let neighbours = shape.neighbours();
        let choose = (0..shape.cells())
            .map(|cell| std::array::from_fn(|n| binomial(cell, n.min(size)) as u32))
            .collect();
        let not_last_col = (0..shape.cells())
            .filter(|cell| (cell + 1) % shape.cols != 0)
            .fold(0, |cells, cell| cells | 1 << cell);
        let mut graph = Self {
            size,
            orders: Orders::new(size),
            shape,
            neighbours,
            not_last_col,
            choose,
            layouts: Vec::new(),
            colours: Vec::new(),
            first: vec![NONE; binomial(shape.cells(), size) as usize],
            next: Vec::new(),
            edges: Vec::new(),
        };
        graph.find_or_add((1 << size) - 1, size as u8);
        graph
    }

    pub fn count(&self) -> usize {
        self.layouts.len()
    }

    pub fn bytes(&self) -> usize {
        self.orders.bytes() + size_of_val(&*self.layouts) + size_of_val(&*self.edges)
    }

    pub fn is_complete(&self) -> bool {
        self.edges.len() == self.count() * self.size * DIRECTIONS
    }

    /// Adds the edges of the first layout that has none yet.
    pub fn grow(&mut self) {
        let Layout { covered, region } = self.layouts[self.edges.len() / (self.size * DIRECTIONS)];
        for (from, cell) in members(covered).enumerate() {
            for direction in 0..DIRECTIONS {
                let edge = match self.neighbours[usize::from(cell)][opposite(direction)] {
                    Some(blank) if region >> blank & 1 == 1 => {
                        let moved = covered ^ 1 << cell ^ 1 << blank;
                        let to = (moved & ((1 << blank) - 1)).count_ones();
                        let shift = self.orders.shift(from as u8, to as u8);
                        Edge::new(self.find_or_add(moved, cell), shift)
                    }
                    _ => Edge(NONE),
                };
                self.edges.push(edge);
            }
        }
    }

    /// The move in which the blank goes in `direction` into the cell of the tile in `place`.
    #[inline(always)]
    pub fn edge(&self, layout: u32, place: usize, direction: usize) -> Edge {
        self.edges[(layout as usize * self.size + place) * DIRECTIONS + direction]
    }

    pub fn edges(&self, layout: u32) -> impl Iterator<Item = Edge> {
        let each = self.size * DIRECTIONS;
        self.edges[layout as usize * each..][..each].iter().copied().filter(|edge| edge.exists())
    }

    /// 0 or 1, such that every edge joins layouts of different colours.
    pub fn colour(&self, layout: u32) -> u8 {
        self.colours[layout as usize]
    }

    /// The layout with tiles on `cells` and the blank on `blank`.
    pub fn locate(&self, cells: &[u8], blank: u8) -> u32 {
        let covered = cells.iter().fold(0, |covered, cell| covered | 1 << cell);
        self.find(self.number(covered), blank)
    }

    fn number(&self, covered: Cells) -> usize {
        let terms = members(covered).zip(1..).map(|(cell, n)| self.choose[usize::from(cell)][n]);
        terms.sum::<u32>() as usize
    }

    fn find(&self, set: usize, blank: u8) -> u32 {
        let mut layout = self.first[set];
        while layout != NONE && self.layouts[layout as usize].region >> blank & 1 == 0 {
            layout = self.next[layout as usize];
        }
        layout
    }

    fn find_or_add(&mut self, covered: Cells, blank: u8) -> u32 {
        let set = self.number(covered);
        let known = self.find(set, blank);
        if known != NONE {
            return known;
        }
        let added = self.count() as u32;
        let region = self.flood(covered, blank);
        self.layouts.push(Layout { covered, region });
        let positions = members(covered).map(|cell| self.shape.position(cell));
        self.colours.push(positions.fold(0, |sum, (row, col)| sum ^ (row ^ col) as u8 & 1));
        self.next.push(std::mem::replace(&mut self.first[set], added));
        added
    }

    /// The cells that the blank can reach without moving a tile of the group.
    fn flood(&self, covered: Cells, blank: u8) -> Cells {
        let free = !covered & ((1 << self.shape.cells()) - 1);
        let mut region: Cells = 1 << blank;
        loop {
            let sideways = (region & self.not_last_col) << 1 | region >> 1 & self.not_last_col;
            let upright = region << self.shape.cols | region >> self.shape.cols;
            let grown = region | (sideways | upright) & free;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}

fn members(mut cells: Cells) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as u8)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// The number of ways to choose `n` of `cells`.
pub fn binomial(cells: usize, n: usize) -> u64 {
    (0..n).fold(1, |ways, taken| ways * cells.saturating_sub(taken) as u64 / (taken as u64 + 1))
}
