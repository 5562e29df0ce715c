//! Changes to a line, and random lines.

use super::catalogue::MoveSet;
use super::{Lift, Line, LineRules};
use crate::error::InputError;
use fastrand::Rng;
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "action", rename_all = "camelCase")]
pub enum LineEdit {
    /// An end that would lie outside the building moves to the nearest floor.
    Set {
        start: u32,
        goal: u32,
        #[cfg_attr(feature = "wasm", tsify(optional))]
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

    /// A line of about `side * side` positions.
    pub fn random(rules: &'static LineRules, side: usize, random: &mut Rng) -> Option<Self> {
        let (side, floors) = (side as u32, (side * side) as u32);
        let lift = Lift { floors, up: random.u32(..=side), down: random.u32(..=side) };
        let lift = (rules.moves == MoveSet::Lift).then_some(lift);
        Self::new(rules, random.u32(1..=floors), random.u32(1..=floors), lift).ok()
    }
}
