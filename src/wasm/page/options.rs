//! Options on their way in: a record of texts, as attributes are.

use crate::boards::Symbols;
use crate::error::{ErrorDetail, InputError};
use crate::solve::Options;
use js_sys::{JSON, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
/** How to solve. Cells are `[row, col]`, from 0. */
export interface Options {
    /** A rule set's id, such as `boj-2178`; detected when left out. */
    rules?: string;
    /** The default is `auto`: the fastest exact method. */
    algorithm?: Algorithm;
    /** A maze's start, or a graph's: a node's name or number. */
    start?: readonly number[] | string | number;
    /** A maze's goal cell, or a puzzle's goal board as rows, as a flat list or as text, or a graph's node. */
    goal?: readonly number[] | readonly (readonly number[])[] | string | number;
    /** Whether a graph's edges go one way, in place of what its text implies. */
    directed?: boolean;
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

pub fn read(record: &JsValue) -> Result<Options, InputError> {
    let (mut options, mut start, mut goal) = (Options::default(), None, None);
    let entries = entries(record).ok_or_else(|| InputError::bad_value("options", ""))?;
    for (name, text) in entries {
        let refusal = |name| InputError::bad_value(name, &text);
        match &*name {
            "rules" => options.rules = Some(text),
            "algorithm" => options.algorithm = text.parse()?,
            "moves" => options.moves = Some(text.parse()?),
            "start" => start = Some(text),
            "goal" => goal = Some(text),
            "directed" => options.directed = Some(text.parse().map_err(|_| refusal("directed"))?),
            "maxStates" => {
                options.max_states = Some(text.parse().map_err(|_| refusal("maxStates"))?)
            }
            "symbols" if text.trim_start().starts_with('{') => {
                options.symbols = Some(symbols_of_json(&text).ok_or_else(|| refusal("symbols"))?)
            }
            "symbols" => options.symbols = Some(text.parse()?),
            _ => return Err(ErrorDetail::UnknownOption { name }.into()),
        }
    }
    Ok(options.with_ends(start, goal))
}

/// The texts that a record has, by name. Read as a struct, it would lose unknown names in silence.
fn entries(record: &JsValue) -> Option<impl Iterator<Item = (String, String)> + use<>> {
    let entries: Vec<(String, Option<String>)> =
        serde_wasm_bindgen::from_value(Object::entries(record.unchecked_ref()).into()).ok()?;
    Some(entries.into_iter().filter_map(|(name, text)| Some((name, text?))))
}

fn symbols_of_json(json: &str) -> Option<Symbols> {
    let mut symbols = Symbols::default();
    let is_known = entries(&JSON::parse(json).ok()?)?.all(|(part, text)| symbols.set(&part, &text));
    is_known.then_some(symbols)
}
