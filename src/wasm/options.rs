//! Options on their way in. They come from strangers' programs, so each is checked by name.

use crate::error::{ErrorDetail, InputError};
use crate::kind::{Options, Target, read_target};
use js_sys::{Array, ArrayBuffer, JSON, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
/** How to solve. Cells are `[row, col]`, from 0. */
export interface Options {
    /** A rule set's id, such as `boj-2178`; detected when left out. */
    rules?: string;
    /** The default is `auto`: the fastest exact method. */
    algorithm?: Algorithm;
    /** A maze's start. */
    start?: readonly number[];
    /** A maze's goal cell, or a puzzle's goal board as rows, as a flat list or as text. */
    goal?: readonly number[] | readonly (readonly number[])[] | string;
    /** A maze's move set, in place of the rule set's own. */
    moves?: Moves;
    /** The most states that the search may expand. */
    maxStates?: number;
}"#;

/// Text as it is, and anything else as JSON, which the readers know as an array literal.
pub fn as_text(value: &JsValue) -> String {
    let json = || {
        JSON::stringify(&with_plain_arrays(value.clone())).ok().and_then(|json| json.as_string())
    };
    value.as_string().or_else(json).unwrap_or_default()
}

/// A board or its rows may be typed arrays, which JSON would write as objects.
fn with_plain_arrays(value: JsValue) -> JsValue {
    let plain = |it: JsValue| if ArrayBuffer::is_view(&it) { Array::from(&it).into() } else { it };
    match plain(value).dyn_into::<Array>() {
        Ok(rows) if rows.get(0).is_object() => rows.iter().map(plain).collect::<Array>().into(),
        Ok(flat) => flat.into(),
        Err(other) => other,
    }
}

pub fn bad_value(name: &'static str, value: &JsValue) -> InputError {
    ErrorDetail::BadValue { name, value: as_text(value).chars().take(40).collect() }.into()
}

pub fn whole_number(name: &'static str, value: &JsValue) -> Result<u64, InputError> {
    let number = value.as_f64().filter(|&number| number >= 0.0 && number.floor() == number);
    number.map(|number| number as u64).ok_or_else(|| bad_value(name, value))
}

pub fn read(given: &JsValue) -> Result<Options, InputError> {
    let mut options = Options::default();
    if given.is_null_or_undefined() {
        return Ok(options);
    }
    if !given.is_object() {
        return Err(bad_value("options", given));
    }
    for pair in Object::entries(given.unchecked_ref::<Object>()) {
        let pair: Array = pair.unchecked_into();
        let (name, value) = (as_text(&pair.get(0)), pair.get(1));
        match name.as_str() {
            "rules" | "algorithm" | "moves" | "start" | "goal" | "maxStates"
                if value.is_null_or_undefined() => {}
            "rules" => options.rules = Some(as_text(&value)),
            "algorithm" => options.algorithm = as_text(&value).parse()?,
            "moves" => options.moves = Some(as_text(&value).parse()?),
            "start" => match read_target("start", &as_text(&value))? {
                Target::Cell(row, col) => options.start = Some((row, col)),
                _ => return Err(bad_value("start", &value)),
            },
            "goal" => options.goal = Some(read_target("goal", &as_text(&value))?),
            "maxStates" => options.max_states = Some(whole_number("maxStates", &value)?),
            _ => return Err(ErrorDetail::UnknownOption { name }.into()),
        }
    }
    Ok(options)
}
