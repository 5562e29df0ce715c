//! Long work in slices, the same in the worker and on the main thread.

use super::convert::{from_js, solution, to_js};
use super::replay::Replay;
use crate::diagnosis::{self, Report, mistaken_plan};
use crate::engine::{Algorithm, Plan, Progress};
use crate::input::Input;
use crate::mistakes::Mistake;
use crate::registry::Problem;
use crate::run::Run;
use crate::scene::shown_plan;
use crate::solution::Solution;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

/// Calls `work` until it gives something or the time is up.
fn for_a_while<T>(milliseconds: f64, mut work: impl FnMut() -> Option<T>) -> Option<T> {
    let now = || CLOCK.with(web_sys::Performance::now);
    let deadline = now() + milliseconds;
    loop {
        let result = work();
        if result.is_some() || now() >= deadline {
            return result;
        }
    }
}

#[derive(Deserialize, Tsify)]
pub struct SearchRequest {
    #[tsify(type = "Problem[]")]
    cases: Input,
    #[tsify(optional)]
    algorithm: Option<Algorithm>,
    #[tsify(optional)]
    mistake: Option<Mistake>,
    /// Record it, if its outline says that it can be. Only the last case's record is kept.
    traced: bool,
    /// Search a board that is known to have no solution.
    #[serde(default)]
    exhaustive: bool,
    /// Of several searches, the one to record. `Progress.pass` says which it was.
    #[tsify(optional)]
    pass: Option<u32>,
}

impl SearchRequest {
    fn plan(&self) -> Plan {
        let algorithm = self.mistake.map(|_| Algorithm::Bfs).or(self.algorithm);
        let shown = shown_plan(self.cases.first(), algorithm);
        let plan = self.mistake.map_or(shown, |mistake| mistaken_plan(&self.cases, mistake));
        Plan {
            traced: self.traced && shown.traced,
            exhaustive: self.exhaustive && shown.traced,
            pass: self.pass,
            ..plan
        }
    }
}

/// One run of an input.
#[wasm_bindgen]
pub struct Search(Run);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<SearchRequest>) -> Result<Search, JsValue> {
        let request = from_js(request)?;
        let plan = request.plan();
        Ok(Self(Run::new(request.cases, plan)?))
    }

    /// The solution, or nothing if there is more to do. Not to be called after either end.
    pub fn advance(&mut self, milliseconds: f64) -> Result<Option<Ts<Solution>>, JsValue> {
        Ok(for_a_while(milliseconds, || self.0.advance().transpose()).transpose()?.map(solution))
    }

    pub fn progress(&self) -> Ts<Progress> {
        to_js(&self.0.progress())
    }

    /// Frees the search and keeps its record, if it has one.
    #[wasm_bindgen(js_name = intoReplay)]
    pub fn into_replay(self) -> Option<Replay> {
        self.0.into_replay().map(Replay)
    }
}

/// Every classic mistake, run on a problem.
#[wasm_bindgen]
pub struct Inquiry(diagnosis::Inquiry);

#[wasm_bindgen]
impl Inquiry {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: Ts<Problem>, output: Option<String>) -> Result<Inquiry, JsValue> {
        Ok(Self(diagnosis::Inquiry::new(from_js(problem)?.into(), output.as_deref(), None)?))
    }

    pub fn advance(&mut self, milliseconds: f64) -> Result<Option<Ts<Report>>, JsValue> {
        Ok(for_a_while(milliseconds, || self.0.advance().transpose())
            .transpose()?
            .as_ref()
            .map(to_js))
    }

    pub fn progress(&self) -> Ts<Progress> {
        to_js(&self.0.progress())
    }
}
