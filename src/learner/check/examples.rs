//! Tests with their outputs, for running by hand.

use super::sample::{Feed, Sample};
use super::suite::Suite;
use super::{Settings, Stage};
use crate::bilingual::Bilingual;
use crate::boards::Rules;
use crate::error::InputError;
use serde::Serialize;

/// The edge cases and the random ones together.
const SMALL_EXAMPLES: u32 = 50;

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Example {
    pub stage: Stage,
    /// Its number and name, fit for a file's.
    pub id: String,
    pub name: Option<Bilingual>,
    /// Both end in a line break.
    pub input: String,
    pub output: String,
}

/// The edge cases come first. Each example is made when it is asked for.
pub fn examples(rules: Rules) -> Result<impl Iterator<Item = Example>, InputError> {
    rules.judge().ok_or_else(|| InputError::inapplicable("a check", rules.id()))?;
    // No program is waited for, so every large case keeps its full size.
    let settings = Settings { tests: SMALL_EXAMPLES, slowness: 0.0, ..Settings::default() };
    Ok((1..).zip(Suite::new(rules, settings)).map(|(number, sample)| Example::new(number, sample)))
}

impl Example {
    fn new(number: usize, Sample { input, right, stage, name, .. }: Sample) -> Self {
        let words = name.map_or("random", |name| name.en).replace(',', "").replace(' ', "-");
        Self {
            stage,
            id: format!("{number:02}-{}", words.to_ascii_lowercase()),
            name,
            input: Feed::of(&input).input,
            output: right.output + "\n",
        }
    }
}
