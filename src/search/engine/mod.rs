//! What does a run's work: the interface of an engine, and the one that runs the textbook searches.

mod algorithm;
mod board_space;
mod finding;
mod forest;
pub mod passes;
mod plan;
mod progress;
pub mod textbook;

pub use algorithm::Algorithm;
pub use board_space::BoardSpace;
pub use finding::{Count, Finding, UNREACHED};
pub use forest::Forest;
pub use plan::{Frontier, Plan};
pub use progress::Progress;

#[cfg(feature = "player")]
use super::replay::Replay;

pub trait Engine {
    /// Works for a few milliseconds at most, and stops once `max_states` states are expanded.
    fn advance(&mut self, max_states: u64) -> Option<Finding>;

    /// Works to the end, however long that takes.
    fn finish(&mut self) -> Finding {
        loop {
            if let Some(finding) = self.advance(u64::MAX) {
                return finding;
            }
        }
    }

    /// With `lower_bound` as a cost from the start, which counts as 0.
    fn progress(&self) -> Progress;

    /// The record of a traced search, in which the start is labelled `start_distance`.
    #[cfg(feature = "player")]
    fn into_replay(self: Box<Self>, _start_distance: u32) -> Option<Replay> {
        None
    }
}

/// The engine for a problem that is known to have no path, without a search.
pub struct NoPath;

impl Engine for NoPath {
    fn advance(&mut self, _max_states: u64) -> Option<Finding> {
        Some(Finding::Path(Vec::new()))
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }
}
