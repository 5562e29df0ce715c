//! What every kind of board provides, and the parts that the kinds share.

mod moves;
mod options;
mod payload;
mod random;
mod symbols;
mod target;
mod title;
mod traits;

pub use moves::{Move, Moves, Order};
pub use options::Options;
pub use payload::{PayloadReader, PayloadWriter};
pub use random::pick;
pub use symbols::Symbols;
pub use target::{Target, read_target};
pub use title::{Title, title};
pub use traits::{Answer, Encode, Kind, MakeMistakes, Omission, Size, Solve, WriteText};
