//! Quick, exact searches of mazes that hold only walls and open cells.

mod blocks;
mod detours;
mod engine;
mod jumps;
mod lanes;
mod lean;
#[cfg(feature = "player")]
mod traced;

pub use engine::engine;

/// How a search stands after a slice of work.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Searching,
    Found,
    Exhausted,
}

/// Finds a shortest path in two stages, each in slices of about a millisecond.
pub trait Pathfinder {
    /// Searches on, expanding no more than `max_states` states in all. Once that is spent, it is over.
    fn search(&mut self, max_states: u64) -> Status;

    /// Once the goal is found: adds more of the path, from the goal back. True when it is whole.
    fn retrace(&mut self, path: &mut Vec<u32>) -> bool;

    fn expanded(&self) -> u64;

    /// No path is shorter than this.
    fn lower_bound(&self) -> u32;
}

/// Cells that one call of `retrace` adds at most.
const RETRACE_SLICE: usize = 1 << 16;
