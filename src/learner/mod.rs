//! A learner's own program: testing it, explaining its output, and following its queue.
//!
//! `harness/` calls a Python or JavaScript function as its judge would, in the command and the page.

#[cfg(feature = "check")]
pub mod check;
pub mod diagnose;
#[cfg(feature = "checker")]
pub mod follow;
