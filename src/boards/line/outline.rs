//! What the page needs to know about a line to draw it, and the edits that it offers.

use super::catalogue::OutputFormat;
use super::problem::LineMove;
use super::{Lift, Line};
use crate::error::InputError;
use serde::{Deserialize, Serialize};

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

#[derive(Clone, Copy, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LineEdit {
    /// An end that would lie outside the building moves to the nearest floor.
    Set {
        start: u32,
        goal: u32,
        #[tsify(optional)]
        lift: Option<Lift>,
    },
}

impl Line {
    pub fn edited(self, edit: LineEdit) -> Result<Self, InputError> {
        let LineEdit::Set { start, goal, lift } = edit;
        let lift = lift.or(self.lift());
        let inside = |position: u32| lift.map_or(position, |lift| position.min(lift.floors).max(1));
        Self::new(self.rules(), inside(start), inside(goal), lift)
    }
}
