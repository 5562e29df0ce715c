//! A text in both of the interface's languages.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Bilingual {
    pub en: &'static str,
    pub ko: &'static str,
}

pub const fn both(en: &'static str, ko: &'static str) -> Bilingual {
    Bilingual { en, ko }
}
