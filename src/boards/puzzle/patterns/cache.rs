//! The tables that this thread keeps between searches. Only finished ones get here, so a search
//! can be dropped at any time.

use super::{Heuristic, Plan};
use std::cell::Cell;
use std::rc::Rc;

/// The newest tables are kept whatever their size; older ones, while the total is within this.
const MAX_BYTES: usize = 24 << 20;

thread_local! {
    /// One set for each shape and goal blank, the one used last at the end.
    static KEPT: Cell<Vec<Rc<Heuristic>>> = const { Cell::new(Vec::new()) };
}

/// The tables for the shape and blank of `plan`, if they are at least as strong as it.
pub fn find(plan: Plan) -> Option<Rc<Heuristic>> {
    let found = keep(remove(plan)?);
    (found.plan.group_size >= plan.group_size).then_some(found)
}

/// Keeps `heuristic` in place of any other for its shape and blank.
pub fn keep(heuristic: Rc<Heuristic>) -> Rc<Heuristic> {
    remove(heuristic.plan);
    let mut kept = KEPT.take();
    kept.push(heuristic.clone());
    while kept.len() > 1 && kept.iter().map(|it| it.bytes).sum::<usize>() > MAX_BYTES {
        kept.remove(0);
    }
    KEPT.set(kept);
    heuristic
}

fn remove(Plan { shape, blank, .. }: Plan) -> Option<Rc<Heuristic>> {
    let mut kept = KEPT.take();
    let index = kept.iter().position(|it| (it.plan.shape, it.plan.blank) == (shape, blank));
    let removed = index.map(|index| kept.remove(index));
    KEPT.set(kept);
    removed
}
