//! What every kind of board provides, and the parts that the kinds share.

mod judge;
mod moves;
mod options;
mod payload;
mod playfield;
mod random;
mod symbols;
mod target;
mod testing;
mod title;
mod traits;

pub use crate::bilingual::Bilingual;
#[cfg(feature = "cli")]
pub use judge::Function;
pub use judge::{Judge, leetcode, programmers, seconds};
pub use moves::{Move, Moves, Order};
pub use options::Options;
pub use payload::{PayloadReader, PayloadWriter};
pub use playfield::{Freedom, Playfield};
pub use random::{chance, one_of, pick, shuffle};
pub use symbols::Symbols;
pub use target::{Target, read_target};
pub use testing::{Named, TestCase, stretches};
pub use title::{Title, title};
pub use traits::{Answer, Encode, Kind, MakeMistakes, Omission, Size, Solve, WriteText};
