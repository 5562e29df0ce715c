//! The diagnosis, in slices.

use crate::boards::Problem;
use crate::learner::diagnose::{self, DiagnosisReport};
use crate::search::engine::Progress;
use crate::wasm::convert::{from_js, to_js};
use crate::wasm::player::jobs::for_a_while;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Every classic mistake, run on a problem.
#[wasm_bindgen]
pub struct Diagnoser(diagnose::Diagnoser);

#[wasm_bindgen]
impl Diagnoser {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: Ts<Problem>, output: Option<String>) -> Result<Diagnoser, JsValue> {
        Ok(Self(diagnose::Diagnoser::new(from_js(problem)?.into(), output.as_deref(), None)?))
    }

    pub fn advance(&mut self, milliseconds: f64) -> Result<Option<Ts<DiagnosisReport>>, JsValue> {
        Ok(for_a_while(milliseconds, || self.0.advance().transpose())
            .transpose()?
            .as_ref()
            .map(to_js))
    }

    pub fn progress(&self) -> Ts<Progress> {
        to_js(&self.0.progress())
    }
}
