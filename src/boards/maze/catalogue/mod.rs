//! Every maze's rule set. The order breaks ties in detection.

mod costs;
mod hazards;
mod keys;
mod parts;
mod regions;
mod sources;
mod unjudged;
mod walks;

use super::MazeRules;
use crate::error::InputError;

static CHAPTERS: [&[MazeRules]; 7] = [
    walks::RULES,
    sources::RULES,
    costs::RULES,
    hazards::RULES,
    keys::RULES,
    regions::RULES,
    unjudged::RULES,
];

impl MazeRules {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        CHAPTERS.into_iter().flatten()
    }

    pub fn by_id(id: &str) -> Result<&'static Self, InputError> {
        Self::all().find(|rules| rules.id == id).ok_or_else(|| InputError::bad_value("rules", id))
    }
}
