//! What a caller says that a maze's symbols mean.

use crate::error::InputError;
use serde::Deserialize;
use std::str::FromStr;

const PARTS: [&str; 4] = ["wall", "open", "start", "goal"];

/// The characters that play each part in a maze. A part that is left out is inferred.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Symbols {
    /// Cells that cannot be entered.
    pub wall: Option<String>,
    /// Cells that can.
    pub open: Option<String>,
    /// Where the walk begins.
    pub start: Option<String>,
    /// Where it ends.
    pub goal: Option<String>,
}

impl Symbols {
    /// False if `part` is not one of the four.
    pub(crate) fn set(&mut self, part: &str, characters: &str) -> bool {
        let slots = [&mut self.wall, &mut self.open, &mut self.start, &mut self.goal];
        let slot = PARTS.into_iter().zip(slots).find(|&(name, _)| name == part);
        slot.map(|(_, slot)| *slot = Some(characters.into())).is_some()
    }
}

impl FromStr for Symbols {
    type Err = InputError;

    /// Reads `wall=#,open=.,start=S,goal=E`. Any character can be a symbol, so a value runs up to
    /// the comma or blank before the next part's name.
    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut symbols = Self::default();
        let mut rest = text.trim_start();
        loop {
            let known = rest.split_once('=').filter(|(part, _)| PARTS.contains(part));
            let (part, tail) = known.ok_or_else(|| InputError::bad_value("symbols", text))?;
            let Some(next) = PARTS.iter().filter_map(|it| tail.find(&format!("{it}="))).min()
            else {
                symbols.set(part, tail);
                return Ok(symbols);
            };
            let value = &tail[..next];
            let bare = [", ", ",", ";", " "].iter().find_map(|it| value.strip_suffix(it));
            symbols.set(part, bare.unwrap_or(value));
            rest = &tail[next..];
        }
    }
}
