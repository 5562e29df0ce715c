//! State spaces seen as boards: what a state and a finished search mean there.

use crate::grid::GridSpace;
use crate::problem::Finding;
use crate::search::{End, Space, State, Tree};
use crate::tiles::TileSpace;

/// What a search is run for.
#[derive(Clone, Copy)]
pub enum Want {
    Path,
    Distances,
    Regions,
}

pub trait Arena: Space {
    /// The same box, whether or not its type was still known.
    fn erased(self: Box<Self>) -> Box<dyn Arena>;

    /// The walker's cell, or the blank's.
    fn cell(&self, state: State) -> u32;

    fn plane(&self, _state: State) -> u32 {
        0
    }

    fn tiles(&self, _state: State) -> Vec<u8> {
        Vec::new()
    }

    fn as_grid(&self) -> Option<&GridSpace> {
        None
    }

    fn finding(&self, want: Want, tree: &Tree, end: End) -> Finding {
        match (want, self.as_grid()) {
            (Want::Distances, Some(grid)) => Finding::Distances(grid.distances(tree)),
            (Want::Regions, _) => Finding::Regions(region_sizes(tree)),
            _ => {
                let route = tree.route(end).into_iter();
                Finding::Path(route.map(|node| self.cell(tree.state(node))).collect())
            }
        }
    }
}

/// Each region is one stretch of the tree, which begins with a node that has no parent.
fn region_sizes(tree: &Tree) -> Vec<u32> {
    let mut sizes = Vec::new();
    for node in 0..tree.len() {
        match (tree.parent(node), sizes.last_mut()) {
            (Some(_), Some(size)) => *size += 1,
            _ => sizes.push(1),
        }
    }
    sizes
}

impl Arena for GridSpace {
    fn erased(self: Box<Self>) -> Box<dyn Arena> {
        self
    }

    fn cell(&self, state: State) -> u32 {
        self.cell(state)
    }

    fn plane(&self, state: State) -> u32 {
        self.plane(state)
    }

    fn as_grid(&self) -> Option<&GridSpace> {
        Some(self)
    }
}

impl Arena for TileSpace {
    fn erased(self: Box<Self>) -> Box<dyn Arena> {
        self
    }

    fn cell(&self, state: State) -> u32 {
        self.blank(state).into()
    }

    fn tiles(&self, state: State) -> Vec<u8> {
        self.tiles(state).into_owned()
    }
}
