//! Which of the classic mistakes explain what a learner's program did.

mod diagnoser;
#[cfg(feature = "check")]
mod expose;
mod plans;
mod symptom;
mod trial;

pub use diagnoser::Diagnoser;
#[cfg(feature = "page")]
pub use diagnoser::DiagnosisReport;
#[cfg(feature = "check")]
pub use expose::{exposing_input, shows_on};
pub use plans::{Ending, applicable_mistakes, mistaken_plan, right_plan};
pub use symptom::Symptom;
pub use trial::Diagnosis;
use trial::Trial;
