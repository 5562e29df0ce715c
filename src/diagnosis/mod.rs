//! Which of the classic mistakes explain what a learner's program did.

mod expose;
mod inquiry;
mod symptom;

pub use expose::exposing_input;
pub use inquiry::{Diagnosis, Inquiry, Report, mistaken_plan};
pub use symptom::Symptom;
