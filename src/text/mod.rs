//! The first stage of reading: a text cut into lines, rows and cells. It knows no kind of board and
//! no rule set, only the `Form` and the `Vocabulary` that it is given.
//!
//! A `Source` is the text, folded. It is cut once into a `Sheet`, whose rows are divided into
//! `Table`s, each a header and a board; or into a `Drawing`, where the symbols may be any.

pub mod cases;
pub mod chars;
pub mod code;
pub mod drawing;
mod fault;
mod fit;
mod form;
mod header;
pub mod labels;
pub mod leftovers;
pub mod other_files;
pub mod sheet;
mod source;
pub mod table;
mod vocabulary;

pub use fault::{Fallible, Fault, Faults, Place, position};
pub use fit::Fit;
pub use form::{Argument, Cases, Field, Form, Layout};
pub use header::Header;
pub use source::{Named, Source, Value};
pub use table::Table;
pub use vocabulary::Vocabulary;

/// The longest text that is read: 64 MiB.
pub const MAX_TEXT_BYTES: usize = 64 << 20;
const MAX_LINES: usize = 2_000_000;
/// The most cells of one board.
pub const MAX_CELLS: usize = 4096 * 4096;
/// The most cases of an input, and the most cells that they have together.
pub const MAX_CASES: usize = 100_000;
pub const MAX_TOTAL_CELLS: usize = 64_000_000;
