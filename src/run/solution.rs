//! What a run gives back.

use crate::problem::Rules;
use serde::Serialize;

/// The two kinds of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum BoardKind {
    /// A grid of cells.
    Maze,
    /// A sliding puzzle.
    Puzzle,
}

impl BoardKind {
    pub(crate) fn of(rules: &Rules) -> Self {
        if rules.maze().is_some() { Self::Maze } else { Self::Puzzle }
    }
}

/// The answer to a problem, and how it was reached.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solution {
    /// Maze or puzzle.
    pub kind: BoardKind,
    /// The id of the rule set that was used.
    pub rules: &'static str,
    /// The other rule sets that the input fits.
    pub alternatives: Vec<&'static str>,
    /// The number asked for, whole except under octile moves; -1 when there is no solution.
    pub answer: f64,
    /// What the judge expects, without a final line break.
    pub output: String,
    /// False where the algorithm does not guarantee the best answer.
    pub optimal: bool,
    /// The board's height.
    pub rows: usize,
    /// The board's width.
    pub cols: usize,
    /// 1, except for a box.
    pub floors: usize,
    /// The walker's cells or the blank's, as `(floor * rows + row) * cols + col`, both ends
    /// included. Empty when there is none, and for tables, regions and many sources.
    #[cfg_attr(feature = "wasm", tsify(type = "Uint32Array"))]
    pub path: Vec<u32>,
    /// How many states were taken from the frontier, the goal included.
    pub expanded: u64,
}
