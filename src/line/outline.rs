//! What the page needs to know about a line to draw it and offer edits.

use super::Line;
use super::problem::LineMove;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LineOutline {
    /// The ends of the stretch that is searched. A replay's cells are positions, from 0 to `highest`.
    lowest: u32,
    highest: u32,
    /// Every move, in the order in which it is tried.
    moves: Vec<LineMove>,
    max_number: u32,
}

impl Line {
    pub fn outline(&self) -> LineOutline {
        let (lowest, highest) = self.positions().into_inner();
        LineOutline { lowest, highest, moves: self.moves(), max_number: Self::MAX_NUMBER }
    }
}
