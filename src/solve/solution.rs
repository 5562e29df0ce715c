//! What a run gives back.

use crate::boards::BoardKind;
use crate::text::Unused;
use serde::Serialize;

/// The answer to a problem, and how it was reached.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solution {
    /// The kind of board.
    pub kind: BoardKind,
    /// The id of the rule set that was used.
    pub rules: &'static str,
    /// The other rule sets that the input fits.
    pub alternatives: Vec<&'static str>,
    /// What looks like data in the text, and was not used.
    pub unused: Vec<Unused>,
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
    /// A graph's names for its nodes, which `path` holds indexes into. Empty for the other kinds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub nodes: Vec<String>,
    /// The walker's cells, the blank's or a line's positions, as `(floor * rows + row) * cols + col`, both ends
    /// included. Empty when there is none, and for tables, regions and floods.
    #[cfg_attr(feature = "wasm", tsify(type = "Uint32Array"))]
    pub path: Vec<u32>,
    /// How many states were taken from the frontier, the goal included.
    pub expanded: u64,
    /// A result for each case of the input, none of which has `cases` of its own. The other fields
    /// are the first case's, except `output`, which is the whole.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "wasm", tsify(type = "Omit<Solution, \"cases\">[]"))]
    pub cases: Vec<Solution>,
}

impl Solution {
    /// There must be at least one case.
    pub(crate) fn of_cases(cases: Vec<Self>) -> Self {
        let first = cases[0].clone();
        Self { output: Self::whole_output(&cases), cases, ..first }
    }

    pub(crate) fn whole_output(cases: &[Self]) -> String {
        cases.iter().map(|case| &*case.output).collect::<Vec<_>>().join("\n")
    }
}
