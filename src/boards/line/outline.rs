//! What the page needs to know about a line to draw it and offer edits.

use super::Line;
use super::catalogue::OutputFormat;
use super::problem::LineMove;
use serde::Serialize;

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LineOutline {
    /// The ends of the stretch that is searched. A replay's cells are positions, from 0 to `highest`.
    lowest: u32,
    highest: u32,
    /// Every move, in the order in which it is tried.
    moves: Vec<LineMove>,
    max_number: u32,
    /// Whether the judge also asks how many shortest ways there are, or for the positions on one.
    counts_ways: bool,
    lists_path: bool,
}

impl Line {
    pub fn outline(&self) -> LineOutline {
        let (lowest, highest) = self.positions().into_inner();
        LineOutline {
            lowest,
            highest,
            moves: self.moves(),
            max_number: Self::MAX_NUMBER,
            counts_ways: self.rules().output == OutputFormat::WithWays,
            lists_path: self.rules().output == OutputFormat::WithPath,
        }
    }
}
