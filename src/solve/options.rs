//! What a caller can ask for.

use crate::boards::{Moves, Overrides, Symbols, Target};
use crate::search::engine::{Algorithm, Plan};

/// How to solve. Start from `Options::default()` and set what you need.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// A rule set's id, such as `boj-2178`; detected when left out.
    pub rules: Option<String>,
    /// The search to run.
    pub algorithm: Algorithm,
    /// A maze's start: row and column, from 0.
    pub start: Option<(usize, usize)>,
    /// A maze's goal cell, or a puzzle's goal board.
    pub goal: Option<Target>,
    /// A maze's move set, in place of the rule set's own.
    pub moves: Option<Moves>,
    /// The most states that the search may expand.
    pub max_states: Option<u64>,
    /// What a maze's symbols mean. It implies the rule set `maze`.
    pub symbols: Option<Symbols>,
}

impl Options {
    pub(crate) fn plan(&self) -> Plan {
        Plan { algorithm: self.algorithm, max_states: self.max_states, ..Plan::default() }
    }

    pub(crate) fn overrides(&self) -> Overrides {
        Overrides { start: self.start, goal: self.goal.clone(), moves: self.moves }
    }
}
