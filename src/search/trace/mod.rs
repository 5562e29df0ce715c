//! Recording a search, and seeking in the record.
//!
//! No frame is stored. Each node has the time at which it entered the frontier and the time at
//! which it left, so the state at any time is one pass over the nodes that existed by then.

mod breadth_first;
mod checks;
mod record;
mod recorder;
mod seek;

pub use breadth_first::BreadthFirstRecorder;
pub use record::Trace;
pub use recorder::Recorder;
pub use seek::{Phase, Unit};
