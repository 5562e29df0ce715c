//! Which of the classic mistakes explain what a learner's program did.

mod expose;
mod inquiry;
mod plans;
mod symptom;
mod trial;

pub use expose::{exposing_input, shows_on};
pub use inquiry::{Inquiry, Report};
pub use plans::{Ending, invited, mistaken_plan, right_plan};
pub use symptom::Symptom;
pub use trial::Diagnosis;
use trial::Trial;
