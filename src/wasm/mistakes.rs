//! What the page asks about a classic mistake.

use super::convert::{from_js, to_js};
use crate::diagnosis;
use crate::mistakes::{Advice, Mistake};
use crate::registry::{Problem, Rules};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn advice(mistake: Ts<Mistake>) -> Result<Ts<Advice>, JsValue> {
    Ok(to_js(&from_js(mistake)?.advice()))
}

/// The board that a program with this mistake searches.
#[wasm_bindgen]
pub fn misread(problem: Ts<Problem>, mistake: Ts<Mistake>) -> Result<Ts<Problem>, JsValue> {
    Ok(to_js(&from_js(problem)?.misread(from_js(mistake)?)?))
}

/// A small input under `rules` on which the mistake shows.
#[wasm_bindgen(js_name = exposingInput)]
pub fn exposing_input(rules: &str, mistake: Ts<Mistake>) -> Result<Option<String>, JsValue> {
    let input = diagnosis::exposing_input(Rules::by_id(rules)?, from_js(mistake)?);
    Ok(input.map(|input| input.text()))
}
