//! The payload of version 1, which is only read: one board and a step.

use crate::boards::Rules;
use crate::boards::link::PayloadReader;
use crate::scene::Scene;
use crate::search::Time;
use crate::solve::Input;

pub const VERSION: &str = "v1";

pub fn decode(input: &mut PayloadReader) -> Option<Scene> {
    let rules = Rules::by_id(input.name()?).ok()?;
    let algorithm = input.optional_name()?;
    let order = input.optional_name()?;
    let time = input.optional()?.map(Time::after);
    let cases = Input::from(rules.decode(order, input)?);
    Some(Scene { algorithm, time, ..cases.into() })
}
