//! A pattern database: how many moves of its own tiles a group needs to get home.
//!
//! Since an entry knows the blank's region, each move of a member changes the distance by exactly
//! one. A search that knows the old distance thus needs only the second lowest bit of the new one,
//! and that bit is all that is stored.

use super::layouts::{Edge, Layouts};
use super::orders::Orders;
use crate::boards::puzzle::permutation::rank;
use std::rc::Rc;

/// Where a group's tiles stand, and how far that is from home.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    layout: u32,
    order: u16,
    pub distance: u16,
}

pub struct Table {
    /// The goal cell of each member.
    pub homes: Vec<u8>,
    graph: Rc<Layouts>,
    home: Placement,
    /// Each layout has a row of this many words, with a bit for each order.
    row_words: usize,
    bits: Vec<u64>,
}

impl Table {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.bits)
    }

    /// The entry for members that stand on `cells`, from which home must be reachable.
    pub fn entry(&self, cells: &[u8], blank: u8) -> Placement {
        let mut start = locate(&self.graph, cells, blank);
        let odd = self.graph.colour(start.layout) ^ self.graph.colour(self.home.layout);
        // Right only modulo 4, which is enough to tell downhill from uphill and count the steps.
        start.distance = 1 << 15 | self.bit(start.layout, start.order) << 1 | u16::from(odd);
        let mut at = start;
        while let Some(lower) = self.downhill(at) {
            at = lower;
        }
        start.distance -= at.distance;
        start
    }

    /// The entry after the blank has gone in `direction` into the cell of `member`.
    #[inline(always)]
    pub fn slide(&self, from: Placement, member: u8, direction: usize) -> Placement {
        let place = self.graph.orders.place(from.order, member);
        self.follow(from, self.graph.edge(from.layout, place, direction))
    }

    fn downhill(&self, from: Placement) -> Option<Placement> {
        let mut around = self.graph.edges(from.layout).map(|edge| self.follow(from, edge));
        around.find(|to| to.distance < from.distance)
    }

    #[inline(always)]
    fn follow(&self, from: Placement, edge: Edge) -> Placement {
        let (layout, order) = (edge.layout(), self.graph.orders.shifted(edge.shift(), from.order));
        let farther = from.distance + 1;
        let distance = farther - ((farther ^ self.bit(layout, order) << 1) & 2);
        Placement { layout, order, distance }
    }

    #[inline(always)]
    fn bit(&self, layout: u32, order: u16) -> u16 {
        let word = self.bits[layout as usize * self.row_words + usize::from(order / 64)];
        (word >> (order % 64) & 1) as u16
    }
}

fn locate(graph: &Layouts, cells: &[u8], blank: u8) -> Placement {
    Placement { layout: graph.locate(cells, blank), order: rank(cells), distance: 0 }
}

/// Fills a table by a breadth-first search from home that takes a layout's orders all at once.
pub struct Filling {
    table: Table,
    reached: Vec<u64>,
    expanded: Vec<u64>,
    /// The layer being expanded, the next layout to look at, and whether the layer had any entry.
    distance: u16,
    cursor: u32,
    layer_found: bool,
    filled: usize,
    /// One layout's share of the layer, as a row of bits and as a list.
    fresh_row: Vec<u64>,
    fresh: Vec<u16>,
}

impl Filling {
    pub fn new(graph: Rc<Layouts>, homes: Vec<u8>, blank: u8) -> Self {
        let home = locate(&graph, &homes, blank);
        let row_words = graph.orders.count().div_ceil(64);
        let words = graph.count() * row_words;
        Self {
            table: Table { homes, graph, home, row_words, bits: Vec::with_capacity(words) },
            reached: Vec::with_capacity(words),
            expanded: Vec::with_capacity(words),
            distance: 0,
            cursor: 0,
            layer_found: false,
            filled: 0,
            fresh_row: vec![0; row_words],
            fresh: Vec::new(),
        }
    }

    /// The share of the table that is filled.
    pub fn share(&self) -> f32 {
        let graph = &self.table.graph;
        self.filled as f32 / (graph.count() * graph.orders.count()) as f32
    }

    /// Spends from `steps`, and says whether the table is finished.
    pub fn advance(&mut self, steps: &mut usize) -> bool {
        self.clear(steps);
        let home_colour = self.table.graph.colour(self.table.home.layout);
        while *steps > 0 {
            if self.cursor as usize == self.table.graph.count() {
                if !std::mem::take(&mut self.layer_found) {
                    return true;
                }
                self.distance += 1;
                self.cursor = 0;
            }
            // A layer lies in layouts of one colour and the next in the other, so they never mix.
            let odd = self.table.graph.colour(self.cursor) != home_colour;
            if odd == (self.distance % 2 == 1) {
                self.collect_fresh();
                if !self.fresh.is_empty() {
                    self.expand_fresh();
                }
                *steps = steps.saturating_sub(4 + self.fresh_row.len() / 2 + self.fresh.len());
            }
            self.cursor += 1;
        }
        false
    }

    pub fn finish(self) -> Table {
        self.table
    }

    /// Zeroes the arrays, which is counted as work since they can take tens of megabytes.
    fn clear(&mut self, steps: &mut usize) {
        let Table { graph, home, row_words, bits, .. } = &mut self.table;
        let words = graph.count() * *row_words;
        let more = (words - bits.len()).min(*steps);
        *steps -= more;
        for array in [&mut *bits, &mut self.reached, &mut self.expanded] {
            array.resize(array.len() + more, 0);
        }
        if bits.len() == words {
            mark(&mut self.reached[home.layout as usize * *row_words..], home.order);
        }
    }

    fn collect_fresh(&mut self) {
        self.fresh.clear();
        let start = self.cursor as usize * self.table.row_words;
        for (index, fresh) in self.fresh_row.iter_mut().enumerate() {
            let at = start + index;
            *fresh = self.reached[at] & !self.expanded[at];
            if *fresh == 0 {
                continue;
            }
            self.expanded[at] |= *fresh;
            if self.distance & 2 != 0 {
                self.table.bits[at] |= *fresh;
            }
            let mut rest = *fresh;
            while rest != 0 {
                self.fresh.push(index as u16 * 64 + rest.trailing_zeros() as u16);
                rest &= rest - 1;
            }
        }
    }

    fn expand_fresh(&mut self) {
        self.layer_found = true;
        self.filled += self.fresh.len();
        let Table { graph, row_words, .. } = &self.table;
        for edge in graph.edges(self.cursor) {
            let row = &mut self.reached[edge.layout() as usize * row_words..][..*row_words];
            if edge.shift() == Orders::KEEP {
                row.iter_mut().zip(&self.fresh_row).for_each(|(word, fresh)| *word |= fresh);
            } else {
                for &order in &self.fresh {
                    mark(row, graph.orders.shifted(edge.shift(), order));
                }
            }
        }
    }
}

#[inline(always)]
fn mark(row: &mut [u64], order: u16) {
    row[usize::from(order / 64)] |= 1 << (order % 64);
}
