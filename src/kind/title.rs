//! What a rule set is called.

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
