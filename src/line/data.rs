//! A line as plain data, which is how the page holds it. It is checked each time it comes back in.

use super::{Lift, Line, RULES};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "Line"))]
struct LineData {
    rules: String,
    start: u32,
    goal: u32,
    #[cfg_attr(feature = "wasm", tsify(optional))]
    lift: Option<Lift>,
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (start, goal, lift) = (self.start(), self.goal(), self.lift());
        LineData { rules: self.rules().id.into(), start, goal, lift }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let LineData { rules: id, start, goal, lift } = LineData::deserialize(deserializer)?;
        let rules =
            RULES.iter().find(|rules| rules.id == id).ok_or_else(|| de::Error::custom(id))?;
        Self::new(rules, start, goal, lift).map_err(de::Error::custom)
    }
}
