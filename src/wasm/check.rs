//! Checking a learner's program, which the page runs.

use super::convert::{from_js, to_js};
use crate::check::{self, Example, Feed, Outcome, Settings, Stage, Step};
use crate::kind::Judge;
use crate::registry::{Problem, Rules};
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
        self.0.record(from_js(outcome)?);
        Ok(())
    }

    /// Makes the next step the report, with what is known so far.
    pub fn stop(&mut self) {
        self.0.stop();
    }
}
