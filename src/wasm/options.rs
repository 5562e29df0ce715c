//! Options on their way in. They come from strangers' programs, so each is checked by name.

use crate::error::{ErrorDetail, InputError};
use crate::kind::{Options, Symbols, Target, read_target};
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
    /**
     * The characters that play each part in a maze; inferred where left out. It implies the rule
     * set `maze`. As text, it is JSON or `wall=#,open=.`.
     */
    symbols?: { wall?: string; open?: string; start?: string; goal?: string } | string;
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

fn symbols(value: &JsValue) -> Result<Symbols, InputError> {
    let refusal = || bad_value("symbols", value);
    let object = match value.as_string() {
        Some(text) if text.trim_start().starts_with('{') => {
            JSON::parse(&text).map_err(|_| refusal())?
        }
        Some(text) => return text.parse(),
        None if value.is_object() => value.clone(),
        None => return Err(refusal()),
    };
    let mut symbols = Symbols::default();
    for (part, characters) in entries(&object).filter(|(_, it)| !it.is_null_or_undefined()) {
        if !characters.as_string().is_some_and(|characters| symbols.set(&part, &characters)) {
            return Err(refusal());
        }
    }
    Ok(symbols)
}

fn entries(object: &JsValue) -> impl Iterator<Item = (String, JsValue)> {
    Object::entries(object.unchecked_ref::<Object>()).into_iter().map(|pair| {
        let pair: Array = pair.unchecked_into();
        (as_text(&pair.get(0)), pair.get(1))
    })
}

pub fn read(given: &JsValue) -> Result<Options, InputError> {
    let mut options = Options::default();
    if given.is_null_or_undefined() {
        return Ok(options);
    }
    if !given.is_object() {
        return Err(bad_value("options", given));
    }
    for (name, value) in entries(given) {
        match name.as_str() {
            "rules" | "algorithm" | "moves" | "start" | "goal" | "maxStates" | "symbols"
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
            "symbols" => options.symbols = Some(symbols(&value)?),
            _ => return Err(ErrorDetail::UnknownOption { name }.into()),
        }
    }
    Ok(options)
}
