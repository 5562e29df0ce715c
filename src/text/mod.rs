//! A text as lines, tokens and tables of symbols. It knows no rule set.
//!
//! 1. `Source` cleans the text once, and takes out the start and the goal that it names.
//! 2. `Sheet` finds the lines that hold data: an array, or a block of lines.
//! 3. `boards` and `cases` divide those lines into `Table`s, each a header and a board.
//!
//! A rule set says in a `Fit` what it makes of a table, and `leftovers` finds the data beside it.
//! A text that is no table is a `Listing` of lines, with the `Literals` that they spell.

mod array;
mod block;
pub mod boards;
pub mod cases;
pub mod chars;
mod cut;
mod fault;
mod fit;
mod form;
mod header;
pub mod leftovers;
mod legend;
mod listing;
mod literals;
mod named;
mod other_files;
mod sheet;
mod source;
mod table;
#[cfg(test)]
mod tests;

pub use cut::BLANK_CELL;
pub use fault::{Fallible, Fault, Faults, Place};
pub use fit::{Fit, Likeness};
pub use form::{Argument, Cases, Field, Form, Layout};
pub use header::Header;
pub use leftovers::Unused;
pub use legend::{MAX_SYMBOLS, Symbol};
pub use listing::{Listing, split_unquoted, unquote};
pub use literals::{Item, Literals};
pub use named::{End, Value, end_named};
pub use sheet::Sheet;
pub use source::Source;
pub use table::Table;

/// The longest text that is read: 64 MiB.
pub const MAX_TEXT_BYTES: usize = 64 << 20;
const MAX_LINES: usize = 2_000_000;
/// The most cells of one board.
pub const MAX_CELLS: usize = 4096 * 4096;
/// The most cases of an input, and the most cells that they have together.
pub const MAX_CASES: usize = 100_000;
pub const MAX_TOTAL_CELLS: usize = 64_000_000;
