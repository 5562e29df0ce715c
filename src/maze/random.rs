//! Small random mazes, to try mistakes on.

use super::generate::scattered;
use super::{Cell, Goal, Maze, MazeRules, Origin, Shape};
use crate::kind::pick;
use crate::text::Field;
use fastrand::Rng;

impl Maze {
    /// `None` where the walls left no room for what the rules need.
    pub fn random(rules: &'static MazeRules, side: usize, random: &mut Rng) -> Option<Self> {
        let rows = if rules.form.has(Field::Side) { side } else { side - pick(random, 2) };
        let shape = Shape::new(rows, side, 1).ok()?;
        let kinds = rules.cells();
        let percent = if kinds.contains(&Cell::WALL) { 15 * pick(random, 4) as u32 } else { 0 };
        let mut walk = Self::draft(rules, scattered(shape, percent, random));

        if !kinds.contains(&Cell::OPEN) {
            walk.grid.cells_mut().fill_with(|| kinds[pick(random, kinds.len())]);
        }

        let mut free: Vec<u32> = walk.grid.find(Cell::OPEN).collect();
        let count = 1 + pick(random, 2);
        let mut take = || (!free.is_empty()).then(|| free.swap_remove(pick(random, free.len())));
        let wanted = [Cell::SOURCE, Cell::HAZARD, Cell::EXIT, Cell::LEVER];
        let locks = [Cell::key(0), Cell::key(1), Cell::door(0)];
        for kind in wanted.into_iter().chain(locks).filter(|kind| kinds.contains(kind)) {
            let copies = match kind {
                Cell::SOURCE if rules.passes.is_some() => count + 1,
                Cell::SOURCE => count,
                Cell::HAZARD => count - 1,
                _ => 1,
            };
            for _ in 0..copies {
                walk.grid.cells_mut()[take()? as usize] = kind;
            }
        }
        if walk.start.is_none() && rules.mechanics.origin == Origin::Start {
            walk.start = Some(take()?);
        }
        if walk.goal.is_none() && rules.mechanics.goal == Goal::Cell {
            walk.goal = Some(take()?);
        }
        if rules.form.has_budget() {
            walk.budget = 1;
        }
        Self::new(rules, walk).ok()
    }
}
