//! The payload of version 1: one board and a step. Rules and algorithms go by name, so that their
//! tables may be reordered.

use crate::engine::Algorithm;
use crate::input::Input;
use crate::kind::{PayloadReader, PayloadWriter};
use crate::registry::Rules;
use crate::scene::Scene;
use crate::trace::Time;

pub const VERSION: &str = "v1";

/// The rule sets that every reader of this version knows.
const RULES: &str = "boj-2178 programmers-1844 leetcode-1091 cses-1193 atcoder-abc007-c \
    leetcode-1926 programmers-169199 boj-7576 boj-7569 leetcode-994 boj-14940 \
    leetcode-542 boj-2206 boj-14442 leetcode-1293 boj-1600 boj-1261 boj-4179 \
    boj-3055 cses-1194 boj-1194 leetcode-864 programmers-159993 boj-2667 boj-1926 \
    cses-1192 boj-1525 leetcode-773 tiles movingai";

pub fn can_hold(scene: &Scene) -> bool {
    let Scene { cases, case: _, algorithm: _, beside, time, solution_move, pass, exhaustive } =
        scene;
    RULES.split(' ').any(|id| id == cases.rules().id())
        && cases.first().fits_version_1()
        && time.is_none_or(|time| time.part == 0)
        && (*beside, *solution_move, *pass, *exhaustive) == (None, 0, None, false)
}

/// `None` past `room` bytes.
pub fn encode(scene: &Scene, room: usize) -> Option<Vec<u8>> {
    let problem = scene.cases.first();
    let mut out = PayloadWriter::default();
    out.name(problem.rules().id());
    out.name(scene.algorithm.map_or("", Algorithm::name));
    out.name(&problem.order()?.initials());
    out.optional(scene.time.map(Time::dequeues));
    problem.encode(&mut out, room)?;
    Some(out.0)
}

pub fn decode(input: &mut PayloadReader) -> Option<Scene> {
    let rules = Rules::by_id(input.name()?).ok()?;
    let algorithm = input.optional_name()?;
    let order = input.optional_name()?;
    let time = input.optional()?.map(Time::after);
    let cases = Input::from(rules.decode(order, input)?);
    Some(Scene { algorithm, time, ..cases.into() })
}
