//! Options on their way in. They come from strangers' programs, so each is checked by name.

use super::arguments::Argument;
use crate::error::{ErrorDetail, InputError};
use crate::kind::{Options, Symbols, Target, read_target};
use js_sys::JSON;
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

const NAMES: [&str; 7] = ["rules", "algorithm", "moves", "start", "goal", "maxStates", "symbols"];

pub fn read(given: &JsValue) -> Result<Options, InputError> {
    let mut options = Options::default();
    if given.is_null_or_undefined() {
        return Ok(options);
    }
    for (name, value) in Argument::new("options", given).entries()? {
        let known = NAMES.into_iter().find(|&known| known == name);
        let name = known.ok_or(ErrorDetail::UnknownOption { name })?;
        let option = Argument::new(name, &value);
        match name {
            _ if value.is_null_or_undefined() => {}
            "rules" => options.rules = Some(option.text()?),
            "algorithm" => options.algorithm = option.text()?.parse()?,
            "moves" => options.moves = Some(option.text()?.parse()?),
            "start" => match read_target(name, &option.text()?)? {
                Target::Cell(row, col) => options.start = Some((row, col)),
                _ => return Err(option.refusal()),
            },
            "goal" => options.goal = Some(read_target(name, &option.text()?)?),
            "maxStates" => options.max_states = Some(option.whole_number()?),
            _ => options.symbols = Some(symbols(&option)?),
        }
    }
    Ok(options)
}

fn symbols(option: &Argument) -> Result<Symbols, InputError> {
    let parts = match option.value().is_string().then(|| option.text()).transpose()? {
        Some(text) if !text.trim_start().starts_with('{') => return text.parse(),
        Some(json) => Argument::new("symbols", &JSON::parse(&json).map_err(|_| option.refusal())?)
            .entries()?,
        None => option.entries()?,
    };
    let mut symbols = Symbols::default();
    for (part, characters) in parts.iter().filter(|(_, it)| !it.is_null_or_undefined()) {
        if !characters.is_string()
            || !symbols.set(part, &Argument::new("symbols", characters).text()?)
        {
            return Err(option.refusal());
        }
    }
    Ok(symbols)
}
