//! The payload of version 1: one board and a step. Rules and algorithms go by name, so that their
//! tables may be reordered.

use crate::engine::Algorithm;
use crate::input::Input;
use crate::kind::{PayloadReader, PayloadWriter};
use crate::registry::Rules;
use crate::scene::Scene;
use crate::trace::Time;

pub const VERSION: &str = "v1";

/// `None` past `room` bytes.
pub fn encode(scene: &Scene, room: usize) -> Option<Vec<u8>> {
    let problem = scene.cases.first();
    let mut out = PayloadWriter::default();
    out.name(problem.rules().id());
    out.name(scene.algorithm.map_or("", Algorithm::name));
    out.name(&problem.order().initials());
    out.optional(scene.time.map(Time::dequeues));
    problem.encode(&mut out, room)?;
    Some(out.0)
}

pub fn decode(input: &mut PayloadReader) -> Option<Scene> {
    let rules = Rules::by_id(input.name()?).ok()?;
    let algorithm = input.optional_name()?;
    let order = input.name()?.parse().ok()?;
    let time = input.optional()?.map(Time::after);
    let cases = Input::from(rules.decode(order, input)?);
    Some(Scene { algorithm, time, ..cases.into() })
}
