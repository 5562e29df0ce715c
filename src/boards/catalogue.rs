//! What an entry of any kind's catalogue has: a title, and how its judge runs a program.

use serde::Serialize;

/// In the language that a judge does not use, the title is our translation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Title {
    pub en: &'static str,
    pub ko: &'static str,
    /// The judge's own, where that is in neither language.
    pub original: Option<&'static str>,
}

pub const fn title(en: &'static str, ko: &'static str) -> Title {
    Title { en, ko, original: None }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Judge {
    /// The time limit for a compiled program, where the judge states one.
    pub seconds: Option<u32>,
    /// What the judge calls; none where the program reads standard input.
    pub function: Option<Function>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Function {
    /// The class that it is a method of, in languages that use one.
    pub class: Option<&'static str>,
    pub name: &'static str,
    pub parameters: &'static [&'static str],
}

pub const fn seconds(seconds: u32) -> Judge {
    Judge { seconds: Some(seconds), function: None }
}

pub const fn leetcode(name: &'static str, parameters: &'static [&'static str]) -> Judge {
    Judge { seconds: None, function: Some(Function { class: Some("Solution"), name, parameters }) }
}

pub const fn programmers(parameters: &'static [&'static str]) -> Judge {
    Judge { seconds: None, function: Some(Function { class: None, name: "solution", parameters }) }
}
