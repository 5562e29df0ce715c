//! A maze from text: in a judge's symbols, as a judge's list of cells, or drawn in any symbols.

mod ends;
mod judged;
mod list;
mod numbers;
mod roles;
mod rooms;
mod sketch;
mod terrain;
mod values;

pub use roles::GivenRoles;
#[cfg(feature = "page")]
pub use sketch::SymbolUse;
pub use sketch::{Evidence, Sketch};
