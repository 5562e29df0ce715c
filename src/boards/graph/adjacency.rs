//! Each node's neighbours, in two flat arrays.

use super::problem::Draft;
use std::ops::Range;

pub struct Adjacency {
    /// Where each node's neighbours begin, and where the last one's end.
    offsets: Vec<u32>,
    targets: Vec<u32>,
}

impl Adjacency {
    /// The neighbours are in the order of the edges, as in a program that appends them.
    pub fn new(graph: &Draft) -> Self {
        let goes_back = |from, to| !graph.directed && from != to;
        let mut offsets = vec![0_u32; graph.count as usize + 1];
        for &[from, to] in &graph.edges {
            offsets[from as usize] += 1;
            offsets[to as usize] += u32::from(goes_back(from, to));
        }
        for node in 1..offsets.len() {
            offsets[node] += offsets[node - 1];
        }
        // Each list is filled from its end, which leaves its offset at its beginning.
        let mut targets = vec![0; offsets[graph.count as usize] as usize];
        let mut prepend = |from: u32, to: u32| {
            offsets[from as usize] -= 1;
            targets[offsets[from as usize] as usize] = to;
        };
        for &[from, to] in graph.edges.iter().rev() {
            prepend(from, to);
            if goes_back(from, to) {
                prepend(to, from);
            }
        }
        Self { offsets, targets }
    }

    /// Puts each node's neighbours in another order.
    pub fn arrange(&mut self, order: impl Fn(&mut [u32])) {
        for node in self.nodes() {
            let range = self.range(node);
            order(&mut self.targets[range]);
        }
    }

    pub fn nodes(&self) -> Range<u32> {
        0..self.offsets.len() as u32 - 1
    }

    /// The numbers of the edges that leave a node.
    #[inline(always)]
    pub fn range(&self, node: u32) -> Range<usize> {
        self.offsets[node as usize] as usize..self.offsets[node as usize + 1] as usize
    }

    #[inline(always)]
    pub fn of(&self, node: u32) -> &[u32] {
        &self.targets[self.range(node)]
    }

    /// Where each edge leads, by its number.
    pub fn targets(&self) -> &[u32] {
        &self.targets
    }
}
