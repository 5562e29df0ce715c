//! Text in, text out: judge input, array literals, map files and links.

mod link;
mod read;
mod target;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use link::{read_link, write_link};
pub use read::{Choice, MAX_TEXT_BYTES, Reading, read};
pub use target::read_target;
pub use write::{Omission, omissions, write};
