//! How a judge runs a program.

use serde::Serialize;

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
