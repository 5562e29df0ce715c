//! Solving a judge's whole input: every case, under the caller's options.

mod input;
mod options;
mod run;
mod solution;

pub use input::Input;
pub use options::Options;
pub use run::Run;
pub use solution::Solution;
