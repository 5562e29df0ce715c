//! How far a search has got.

use crate::search::VisitedSet;
use crate::search::fast::FastBfs;
use serde::Serialize;

/// How far a search has got.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Progress {
    /// States expanded so far.
    pub expanded: u64,
    /// No answer is smaller than this.
    pub lower_bound: u32,
    /// States queued or, by IDA*, generated so far.
    pub(crate) generated: u64,
    /// IDA*'s rounds so far, the running one included: its bound, and the states it generated. Or,
    /// for an answer that takes several searches, each one's number and its result.
    pub(crate) rounds: Vec<(u32, u64)>,
    /// Which of several searches is recorded.
    pub(crate) pass: Option<u32>,
    /// The share of a pattern database that is built, while one is being built.
    pub(crate) building: Option<f32>,
}

impl Progress {
    pub(crate) fn of_fast_bfs(search: &FastBfs<impl VisitedSet>) -> Self {
        Self {
            expanded: search.expanded(),
            generated: search.queued(),
            lower_bound: search.lower_bound(),
            ..Self::default()
        }
    }
}
