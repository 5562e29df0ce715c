//! The classic wrong programs. Those that search wrongly wrap the right search; those that get the
//! rules wrong are made by the kind of board that has such rules.

mod advice;
mod search_bugs;

pub use advice::Advice;
pub use search_bugs::{LateMarking, OneMarkACell};

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    CountsMoves,
    CountsCells,
    UsesStack,
    MarksOnDequeue,
    SwapsRowsCols,
    SingleSource,
    FlatVisited,
    HazardTie,
    BlankWraps,
}

impl Mistake {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// What the start counts as, where that is the mistake.
    pub fn first_distance(self) -> Option<u32> {
        match self {
            Self::CountsMoves => Some(0),
            Self::CountsCells => Some(1),
            _ => None,
        }
    }
}
