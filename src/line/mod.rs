//! The number line: a state is a position, and a move is a sum or a product.

mod catalogue;
mod data;
mod edit;
mod link;
mod outline;
mod problem;
mod read;
mod solve;
mod space;
mod testing;
mod write;

pub use catalogue::{LineRules, RULES};
pub use edit::LineEdit;
pub use outline::LineOutline;
pub use problem::{Lift, Line};
