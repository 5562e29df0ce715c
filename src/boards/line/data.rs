//! A line as plain data, which is how the page holds it. It is checked each time it comes back in.

use super::{Lift, Line, RULES};
use crate::error::InputError;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize, tsify::Tsify)]
#[tsify(rename = "Line")]
pub struct LineData {
    rules: String,
    start: u32,
    goal: u32,
    #[tsify(optional)]
    lift: Option<Lift>,
}

impl From<Line> for LineData {
    fn from(line: Line) -> Self {
        let (start, goal, lift) = (line.start(), line.goal(), line.lift());
        Self { rules: line.rules().id.into(), start, goal, lift }
    }
}

impl TryFrom<LineData> for Line {
    type Error = InputError;

    fn try_from(LineData { rules: id, start, goal, lift }: LineData) -> Result<Self, InputError> {
        let rules = RULES.iter().find(|rules| rules.id == id);
        Self::new(rules.ok_or_else(|| InputError::bad_value("rules", &id))?, start, goal, lift)
    }
}
