//! Building a plan's tables, a slice at a time.

use super::layouts::Layouts;
use super::plan::{Plan, STEPS_PER_STATE, STEPS_PER_TILE};
use super::table::{Filling, Table};
use std::cmp::Ordering;
use std::rc::Rc;

/// The finished tables of a plan.
pub struct Heuristic {
    pub plan: Plan,
    /// In the order of [`Plan::groups`].
    pub tables: Vec<Table>,
    pub bytes: usize,
}

pub struct Builder {
    plan: Plan,
    groups: Vec<Vec<u8>>,
    /// The finished graphs, one for each size of group, and the one that is being discovered.
    graphs: Vec<Rc<Layouts>>,
    growing: Option<Layouts>,
    tables: Vec<Table>,
    filling: Option<Filling>,
}

impl Builder {
    pub fn new(plan: Plan) -> Self {
        let groups = plan.groups();
        Self { plan, groups, graphs: Vec::new(), growing: None, tables: Vec::new(), filling: None }
    }

    /// The share that is built. A smaller group at the end of a split takes next to no time.
    pub fn share(&self) -> f32 {
        let (mut built, mut all) = (0.0, 0.0);
        for (index, homes) in self.groups.iter().enumerate() {
            if homes.len() == self.plan.group_size {
                all += 1.0;
                built += match index.cmp(&self.tables.len()) {
                    Ordering::Less => 1.0,
                    Ordering::Equal => self.filling.as_ref().map_or(0.0, Filling::share),
                    Ordering::Greater => 0.0,
                };
            }
        }
        built / all
    }

    /// Works until the tables are done, or for about as long as expanding `work` states takes.
    /// What it does is taken from `work`.
    pub fn advance(&mut self, work: &mut u32) -> Option<Rc<Heuristic>> {
        let mut steps = (*work as usize).saturating_mul(STEPS_PER_STATE);
        while steps > 0 && self.tables.len() < self.groups.len() {
            self.build_next(&mut steps);
        }
        *work = (steps / STEPS_PER_STATE) as u32;
        if self.tables.len() < self.groups.len() {
            return None;
        }
        let bytes = self.tables.iter().map(Table::bytes).sum::<usize>()
            + self.graphs.iter().map(|graph| graph.bytes()).sum::<usize>();
        Some(Rc::new(Heuristic {
            plan: self.plan,
            tables: std::mem::take(&mut self.tables),
            bytes,
        }))
    }

    fn build_next(&mut self, steps: &mut usize) {
        let homes = &self.groups[self.tables.len()];
        let size = homes.len();
        if let Some(filling) = &mut self.filling {
            if filling.advance(steps) {
                self.tables.extend(self.filling.take().map(Filling::finish));
            }
        } else if let Some(graph) = self.graphs.iter().find(|graph| graph.size == size) {
            self.filling = Some(Filling::new(graph.clone(), homes.clone(), self.plan.blank));
        } else {
            self.growing.get_or_insert_with(|| Layouts::new(self.plan.shape, size)).grow();
            *steps = steps.saturating_sub(size * STEPS_PER_TILE);
            self.graphs.extend(self.growing.take_if(|graph| graph.is_complete()).map(Rc::new));
        }
    }
}
