//! The payload of version 2: all that a scene can hold. Rules and algorithms go by name, so that
//! their tables may be reordered.

use crate::boards::link::{PayloadReader, PayloadWriter};
use crate::boards::{Order, Problem, Rules};
use crate::scene::{Beside, Scene};
use crate::search::Time;
use crate::search::engine::Algorithm;
use crate::solve::Input;
use crate::text::{MAX_CASES, MAX_TOTAL_CELLS};

pub const VERSION: &str = "v2";

/// `None` past `room` bytes.
pub fn encode(scene: &Scene, room: usize) -> Option<Vec<u8>> {
    let mut out = PayloadWriter::default();
    out.name(scene.cases.rules().id());
    out.name(scene.algorithm.map_or("", Algorithm::name));
    out.name(scene.beside.map_or("", Beside::name));
    out.optional(scene.time.map(|time| time.step));
    out.number(scene.time.map_or(0, |time| time.part as usize));
    out.number(scene.solution_move as usize);
    out.optional(scene.pass);
    out.number(scene.exhaustive.into());
    out.number(scene.case);
    for case in scene.cases.cases() {
        out.name(&case.order().map(Order::initials).unwrap_or_default());
        out.section(room, &|out, room| case.encode(out, room))?;
    }
    Some(out.0)
}

pub fn decode(input: &mut PayloadReader) -> Option<Scene> {
    let rules = Rules::by_id(input.name()?).ok()?;
    let (algorithm, beside) = (input.optional_name()?, input.optional_name()?);
    let (step, part) = (input.optional()?, input.number()? as u32);
    let time = step.map(|step| Time { step, part });
    let (solution_move, pass) = (input.number()? as u32, input.optional()?);
    let (exhaustive, case) = (input.number()? > 0, input.number()?);
    let cases = Input::new(read_cases(rules, input)?).ok()?;
    let is_there = case < cases.cases().len();
    is_there.then_some(Scene {
        cases,
        case,
        algorithm,
        beside,
        time,
        solution_move,
        pass,
        exhaustive,
    })
}

/// A few bytes can stand for a huge board, so the limits are checked after each case.
fn read_cases(rules: Rules, input: &mut PayloadReader) -> Option<Vec<Problem>> {
    let (mut cases, mut cells) = (Vec::new(), 0);
    while !input.is_empty() && cases.len() < MAX_CASES && cells <= MAX_TOTAL_CELLS {
        let order = input.optional_name()?;
        let mut section = input.section()?;
        let case = rules.decode(order, &mut section).filter(|_| section.is_empty())?;
        cells += case.size().cells();
        cases.push(case);
    }
    Some(cases)
}
