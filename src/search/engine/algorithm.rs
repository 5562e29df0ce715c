//! The searches that can be asked for.

use crate::error::InputError;
use serde::{Deserialize, Serialize};

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", parse_err_ty = InputError, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum Algorithm {
    /// The fastest exact method. Which of several shortest paths it finds may change.
    #[default]
    Auto,
    /// Textbook breadth-first search; 0-1 BFS where walls cost and open cells are free.
    Bfs,
    /// BFS from both ends. It needs one goal and a state that is only a cell or a board.
    Bidirectional,
    /// The cheapest state first.
    Dijkstra,
    /// The least cost plus estimate first.
    AStar,
    /// The least estimate first. Not exact.
    Greedy,
    /// BFS with a stack for its queue. Not exact.
    Dfs,
    /// Iterative deepening A*, for puzzles.
    IdaStar,
    /// The textbook's recursion, for graphs and mazes. Not exact.
    #[serde(rename = "recursive-dfs")]
    #[strum(serialize = "recursive-dfs")]
    RecursiveDfs,
}

fn unknown(name: &str) -> InputError {
    InputError::bad_value("algorithm", name)
}

impl Algorithm {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it is one of the searches that can be recorded and shown.
    pub(crate) fn is_textbook(self) -> bool {
        !matches!(self, Self::Auto | Self::IdaStar)
    }
}
