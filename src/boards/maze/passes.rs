//! Answers that take several searches of one board, each on its own view of it.

use super::{Cell, GridSpace, Maze, Mechanics, Passes, RuleBugs, Walk, bridge};
use crate::search::engine::{Count, Engine, Finding, NoPath, Plan, Progress, textbook};
#[cfg(feature = "player")]
use crate::search::replay::Replay;
use std::mem::{replace, take};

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
    let walk = maze.walk().clone();
    let total = passes.count(&walk);
    let plan = Plan { pass: plan.pass.filter(|&pass| pass < total), ..*plan };
    let current = start(passes, &walk, 0, &plan);
    let (findings, earlier) = (Vec::new(), Progress::default());
    Box::new(EachPass { passes, walk, plan, total, current, findings, earlier, watched: None })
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
    let traced = plan.traced && plan.pass.is_none_or(|wanted| wanted == pass);
    textbook::engine(space, count, &Plan { traced, ..*plan })
}

struct EachPass {
    passes: Passes,
    walk: Walk,
    plan: Plan,
    total: u32,
    current: Box<dyn Engine>,
    /// What the finished searches found and did. Where they count regions, only the counts are kept.
    findings: Vec<Finding>,
    earlier: Progress,
    /// The finished search whose record is to be shown.
    watched: Option<Box<dyn Engine>>,
}

impl EachPass {
    /// Unless one is asked for, the search that gives the answer is the one to show.
    fn is_watched(&self, pass: u32, regions: u64) -> bool {
        match (self.plan.pass, self.passes) {
            (Some(wanted), _) => pass == wanted,
            (None, Passes::Colours) => pass == 0,
            (None, Passes::WaterLevels) => self.earlier.rounds.iter().all(|&(_, it)| it < regions),
            (None, Passes::Bridge) => pass == 1,
        }
    }

    fn conclude(&mut self) -> Finding {
        match &take(&mut self.findings)[..] {
            [Finding::Forest(land), Finding::Forest(flood)] => {
                Finding::Path(bridge::shortest(self.walk.grid.shape(), land, flood))
            }
            _ => Finding::Counts(self.earlier.rounds.iter().map(|&(_, it)| it as u32).collect()),
        }
    }
}

impl Engine for EachPass {
    fn advance(&mut self, max_states: u64) -> Option<Finding> {
        let finding = self.current.advance(max_states - self.earlier.expanded)?;
        let pass = self.earlier.rounds.len() as u32;
        let regions = match finding {
            Finding::Regions(sizes) => sizes.len() as u64,
            other => {
                let islands = match &other {
                    Finding::Forest(land) if pass == 0 => land.tree_count(),
                    _ => 0,
                };
                self.findings.push(other);
                islands as u64
            }
        };
        let is_watched = self.is_watched(pass, regions);
        self.earlier = self.progress();
        self.earlier.rounds.push((pass, regions));

        let is_last = pass + 1 == self.total;
        let next: Box<dyn Engine> = if is_last {
            Box::new(NoPath)
        } else {
            start(self.passes, &self.walk, pass + 1, &self.plan)
        };
        let finished = replace(&mut self.current, next);
        if is_watched {
            (self.watched, self.earlier.pass) = (Some(finished), Some(pass));
        }
        is_last.then(|| self.conclude())
    }

    fn progress(&self) -> Progress {
        let Progress { expanded, generated, .. } = self.current.progress();
        Progress {
            expanded: self.earlier.expanded + expanded,
            generated: self.earlier.generated + generated,
            ..self.earlier.clone()
        }
    }

    #[cfg(feature = "player")]
    fn into_replay(self: Box<Self>, start_distance: u32) -> Option<Replay> {
        self.watched?.into_replay(start_distance)
    }
}
