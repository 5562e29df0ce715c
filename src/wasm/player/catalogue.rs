//! What is known without a board: the rule sets, and the classic mistakes.

use crate::boards::{BoardKind, Judge, Rules, Title};
use crate::search::mistakes::Mistake;
use crate::search::mistakes::advice::Advice;
use crate::text::Cases;
use crate::wasm::convert::{from_js, to_js, to_untyped};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleSet {
    id: &'static str,
    kind: BoardKind,
    title: Title,
    judge: Option<&'static Judge>,
    /// Whether an input may hold several cases.
    has_cases: bool,
}

#[wasm_bindgen(unchecked_return_type = "RuleSet[]")]
pub fn catalogue() -> JsValue {
    let describe = |rules: Rules| RuleSet {
        id: rules.id(),
        kind: rules.kind(),
        title: rules.title(),
        judge: rules.judge(),
        has_cases: rules.form().cases != Cases::One,
    };
    to_untyped(&Rules::all().map(describe).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn advice(mistake: Ts<Mistake>) -> Result<Ts<Advice>, JsValue> {
    Ok(to_js(&from_js(mistake)?.advice()))
}
