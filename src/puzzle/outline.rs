//! What the page needs to know about a puzzle to explain it and offer edits.

use super::{Board, Puzzle};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleOutline {
    is_solvable: bool,
    #[cfg_attr(feature = "wasm", tsify(type = "[number, number][]"))]
    inversions: Vec<[u8; 2]>,
    /// The rows between the blank and its goal, where they count.
    parity_rows: Option<usize>,
    max_side: usize,
}

impl Puzzle {
    pub fn outline(&self) -> PuzzleOutline {
        PuzzleOutline {
            is_solvable: self.is_solvable(),
            inversions: self.board().inversions(self.goal()),
            parity_rows: self.board().parity_rows(self.goal()),
            max_side: Board::MAX_SIDE,
        }
    }
}
