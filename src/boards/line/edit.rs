//! Changes to a line.

use super::{Lift, Line};
use crate::error::InputError;
use serde::Deserialize;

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
