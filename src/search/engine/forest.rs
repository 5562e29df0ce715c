//! A search's tree of parents, looked up by cell.

use crate::search::{State, Tree};
use std::iter::successors;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Visit {
    parent: Option<u32>,
    root: u32,
    depth: u32,
}

/// Each cell's first visit.
#[derive(Clone, Debug, PartialEq)]
pub struct Forest(Vec<Option<Visit>>);

impl Forest {
    pub(super) fn new(tree: &Tree, cell_count: usize, cell_of: &dyn Fn(State) -> u32) -> Self {
        let mut visits: Vec<Option<Visit>> = vec![None; cell_count];
        for node in 0..tree.len() {
            let cell = cell_of(tree.state(node));
            let parent = tree.parent(node).map(|parent| cell_of(tree.state(parent)));
            let (root, depth) = match parent.and_then(|parent| visits[parent as usize]) {
                Some(above) => (above.root, above.depth + 1),
                None => (cell, 0),
            };
            visits[cell as usize].get_or_insert(Visit { parent, root, depth });
        }
        Self(visits)
    }

    /// The start that a cell was reached from.
    pub fn root(&self, cell: u32) -> Option<u32> {
        self.0[cell as usize].map(|visit| visit.root)
    }

    pub fn tree_count(&self) -> usize {
        self.0.iter().flatten().filter(|visit| visit.parent.is_none()).count()
    }

    pub fn depth(&self, cell: u32) -> u32 {
        self.0[cell as usize].map_or(0, |visit| visit.depth)
    }

    /// `cell`, its parent and so on, back to a start.
    pub fn ancestry(&self, cell: u32) -> impl Iterator<Item = u32> {
        successors(Some(cell), |&cell| self.0[cell as usize]?.parent)
    }
}
