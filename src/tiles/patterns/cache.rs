//! The tables that this thread keeps between searches. Only finished ones get here, so a search
//! can be dropped at any time.

use super::{Heuristic, Plan};
use std::cell::RefCell;
use std::rc::Rc;

/// The newest tables are kept whatever their size; older ones, while the total is within this.
const MAX_BYTES: usize = 48 << 20;

thread_local! {
    /// One set for each shape and goal blank, the one used last at the end.
    static KEPT: RefCell<Vec<Rc<Heuristic>>> = const { RefCell::new(Vec::new()) };
}

/// The strongest tables for the shape and blank of `plan`, if they are at least as strong as it.
pub fn find(plan: Plan) -> Option<Rc<Heuristic>> {
    let serves =
        |it: &&Rc<Heuristic>| same_goal(it.plan, plan) && it.plan.group_size >= plan.group_size;
    let found = KEPT.with_borrow(|kept| kept.iter().find(serves).cloned())?;
    keep(&found);
    Some(found)
}

/// Keeps `heuristic` in place of any other for its shape and blank.
pub fn keep(heuristic: &Rc<Heuristic>) {
    KEPT.with_borrow_mut(|kept| {
        kept.retain(|other| !same_goal(other.plan, heuristic.plan));
        evict(kept, heuristic.bytes);
        kept.push(heuristic.clone());
    });
}

fn evict(kept: &mut Vec<Rc<Heuristic>>, incoming: usize) {
    while !kept.is_empty() && kept.iter().map(|it| it.bytes).sum::<usize>() + incoming > MAX_BYTES {
        kept.remove(0);
    }
}

fn same_goal(a: Plan, b: Plan) -> bool {
    (a.shape, a.blank) == (b.shape, b.blank)
}
