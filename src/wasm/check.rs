//! Checking a learner's program, which the page runs.

use super::convert::{from_js, from_untyped, to_js};
use crate::check::{self, Example, Feed, Outcome, Settings, Stage, Step};
use crate::error::InputError;
use crate::follow::{Following, QueueEvent, RunEnd, follow};
use crate::kind::Judge;
use crate::registry::{Problem, Rules};
use serde::Deserialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Nothing for rules that belong to no judge.
#[wasm_bindgen(js_name = judgeOf)]
pub fn judge_of(rules: &str) -> Result<Option<Ts<Judge>>, JsValue> {
    Ok(Rules::by_id(rules)?.judge().map(to_js))
}

#[wasm_bindgen(js_name = edgeCases)]
pub fn edge_cases(rules: &str) -> Result<Vec<Ts<Example>>, JsValue> {
    let edges = check::examples(Rules::by_id(rules)?)?.take_while(|it| it.stage == Stage::Edge);
    Ok(edges.map(|example| to_js(&example)).collect())
}

/// What a program is given for this board alone.
#[wasm_bindgen(js_name = testOf)]
pub fn test_of(problem: Ts<Problem>) -> Result<Ts<Feed>, JsValue> {
    Ok(to_js(&Feed::of(&from_js(problem)?.into())))
}

/// A program's own search on this board; nothing where its entries cannot be understood.
/// `is_complete` says that it ran to its end and all was recorded; `is_wrong`, that it failed here.
#[wasm_bindgen(js_name = followProgram)]
pub fn follow_program(
    problem: Ts<Problem>,
    #[wasm_bindgen(unchecked_param_type = "QueueEvent[]")] events: JsValue,
    is_complete: bool,
    is_wrong: Option<bool>,
) -> Result<Option<Ts<Following>>, JsValue> {
    let events: Vec<QueueEvent> = from_untyped(events)?;
    let end = RunEnd { is_complete, is_wrong: is_wrong.unwrap_or(false) };
    Ok(follow(&from_js(problem)?, &events, end).as_ref().map(to_js))
}

/// An `Outcome` as one flat record: serde's reader for a tagged enum would add 10 KB or more.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OutcomeFields {
    kind: String,
    output: String,
    ms: f64,
    message: String,
    line: Option<u32>,
}

#[wasm_bindgen]
pub struct Check(check::Check);

#[wasm_bindgen]
impl Check {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, settings: Ts<Settings>) -> Result<Check, JsValue> {
        Ok(Self(check::Check::new(Rules::by_id(rules)?, from_js(settings)?)?))
    }

    /// The next test, which stays the same until its outcome is recorded; or the report.
    pub fn step(&mut self) -> Ts<Step> {
        to_js(&self.0.step())
    }

    pub fn record(&mut self, outcome: Ts<Outcome>) -> Result<(), JsValue> {
        let OutcomeFields { kind, output, ms, message, line } = from_untyped(outcome.js_value())?;
        self.0.record(match &*kind {
            "finished" => Outcome::Finished { output, ms },
            "crashed" => Outcome::Crashed { message, line },
            "timedOut" => Outcome::TimedOut,
            "flooded" => Outcome::Flooded { output },
            "skipped" => Outcome::Skipped,
            other => return Err(InputError::bad_value("outcome", other).into()),
        });
        Ok(())
    }

    /// Makes the next step the report, with what is known so far.
    pub fn stop(&mut self) {
        self.0.stop();
    }
}
