//! Answers that take several searches of one board, each on its own view of it.

use super::{Cell, GridSpace, Maze, Mechanics, Passes, RuleBugs, Walk, bridge};
use crate::search::engine::{Count, Engine, Finding, Forest, Plan, passes as each, textbook};
use std::mem::take;

impl Passes {
    pub fn count(self, walk: &Walk) -> u32 {
        match self {
            Self::Colours | Self::Bridge => 2,
            // Water as high as the highest cell would leave no region.
            Self::WaterLevels => {
                let heights = walk.grid.cells().iter().filter_map(|cell| cell.as_level());
                heights.max().unwrap_or(0).max(1).into()
            }
        }
    }

    /// The board as search number `pass` sees it.
    pub(super) fn view(self, walk: &Walk, pass: u32) -> Walk {
        let mut view = walk.clone();
        for cell in view.grid.cells_mut() {
            *cell = match (self, pass, *cell) {
                (Self::Colours, 1, Cell::GREEN) => Cell::RED,
                (Self::WaterLevels, _, _) if cell.as_level() > Some(pass as u8) => Cell::OPEN,
                (Self::WaterLevels, _, _) | (Self::Bridge, 0, Cell::OPEN) => Cell::WALL,
                (Self::Bridge, 0, Cell::SOURCE) => Cell::OPEN,
                (_, _, same) => same,
            };
        }
        if (self, pass) == (Self::Bridge, 0) {
            view.mechanics = Mechanics::REGIONS;
        }
        view
    }
}

pub fn engine(maze: &Maze, passes: Passes, plan: &Plan) -> Box<dyn Engine> {
    let searches = Searches { passes, walk: maze.walk().clone(), forests: Vec::new() };
    each::engine(Box::new(searches), passes.count(maze.walk()), plan)
}

/// The cells of each region of land, on a board for bridges.
pub fn islands(walk: &Walk) -> Vec<Vec<u32>> {
    let Finding::Forest(land) = start(Passes::Bridge, walk, 0, &Plan::default()).finish() else {
        return Vec::new();
    };
    let mut by_root = vec![Vec::new(); walk.grid.shape().len()];
    for cell in walk.grid.find(Cell::SOURCE) {
        by_root[land.root(cell).unwrap_or(cell) as usize].push(cell);
    }
    by_root.retain(|island| !island.is_empty());
    by_root
}

fn start(passes: Passes, walk: &Walk, pass: u32, plan: &Plan) -> Box<dyn Engine> {
    let space = GridSpace::new(&passes.view(walk, pass), Vec::new(), RuleBugs::default());
    let count = if passes == Passes::Bridge { Count::Bridge } else { Count::Regions };
    textbook::engine(space, count, plan)
}

struct Searches {
    passes: Passes,
    walk: Walk,
    /// For a bridge: the islands, and then the flood from them.
    forests: Vec<Forest>,
}

impl each::Passes for Searches {
    fn start(&self, pass: u32, plan: &Plan) -> Box<dyn Engine> {
        start(self.passes, &self.walk, pass, plan)
    }

    /// The result is the number of regions.
    fn note(&mut self, pass: u32, finding: Finding) -> u64 {
        match finding {
            Finding::Regions(sizes) => sizes.len() as u64,
            Finding::Forest(forest) => {
                let islands = if pass == 0 { forest.tree_count() } else { 0 };
                self.forests.push(forest);
                islands as u64
            }
            _ => 0,
        }
    }

    fn decides(&self, pass: u32, regions: u64, earlier: &[(u32, u64)]) -> bool {
        match self.passes {
            Passes::Colours => pass == 0,
            Passes::WaterLevels => earlier.iter().all(|&(_, it)| it < regions),
            Passes::Bridge => pass == 1,
        }
    }

    fn conclude(&mut self, results: &[(u32, u64)]) -> Finding {
        match &take(&mut self.forests)[..] {
            [land, flood] => Finding::Path(bridge::shortest(self.walk.grid.shape(), land, flood)),
            _ => Finding::Counts(results.iter().map(|&(_, it)| it as u32).collect()),
        }
    }
}
