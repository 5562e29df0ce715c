//! Solving a judge's whole input: every case, under the caller's options.

mod input;
mod run;
mod solution;

pub use input::{Input, Options};
pub use run::Run;
pub use solution::Solution;
