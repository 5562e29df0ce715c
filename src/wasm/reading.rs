//! Text on its way into the page.

use super::convert::to_js;
use super::options;
use crate::facade;
use crate::read::{Choice, MAX_TEXT_BYTES};
use crate::registry::Rules;
use crate::scene::Scene;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Reading {
    scene: Scene,
    alternatives: Vec<&'static str>,
}

/// Reads `text` under the solve options, keeping the rules `prefer` while it fits them.
#[wasm_bindgen]
pub fn read(text: &str, options: &JsValue, prefer: Option<String>) -> Result<Ts<Reading>, JsValue> {
    let choice =
        prefer.as_deref().map(Rules::by_id).transpose()?.map_or(Choice::Detect, Choice::Prefer);
    let reading = facade::read(text, choice, &options::read(options)?)?;
    Ok(to_js(&Reading {
        scene: reading.input.into(),
        alternatives: reading.alternatives.iter().map(|rules| rules.id()).collect(),
    }))
}

#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    MAX_TEXT_BYTES
}
