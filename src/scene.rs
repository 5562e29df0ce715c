//! The saved state: what links, snippets, undo and a reload all carry.

use crate::engine::{Algorithm, Plan};
use crate::input::Input;
use crate::registry::Problem;
use crate::trace::Time;
use serde::{Deserialize, Serialize};

/// The most states that are recorded where they can be counted beforehand: about 60 MB of trace.
const MAX_TRACED_STATES: u64 = 1 << 21;
/// Where they cannot, a search that is shown stops after this many dequeues.
const MAX_TRACED_DEQUEUES: u64 = 400_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Scene {
    #[cfg_attr(feature = "wasm", tsify(type = "Problem[]"))]
    pub cases: Input,
    /// The case that is shown, from 0.
    pub case: usize,
    /// None until one is chosen: BFS wherever BFS can give the answer.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub algorithm: Option<Algorithm>,
    /// How far the search is shown; none for the finished search.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub time: Option<Time>,
}

impl From<Input> for Scene {
    fn from(cases: Input) -> Self {
        Self { cases, case: 0, algorithm: None, time: None }
    }
}

/// How the page runs a problem: with a trace, if it can have one.
pub fn shown_plan(problem: &Problem, chosen: Option<Algorithm>) -> Plan {
    let states = problem.state_count();
    let is_traceable = states.is_none_or(|states| states <= MAX_TRACED_STATES);
    let algorithm = chosen.unwrap_or_else(|| match problem.shown_algorithm() {
        algorithm if is_traceable || algorithm == Algorithm::Bfs => algorithm,
        _ => Algorithm::Auto,
    });
    let traced = algorithm.is_textbook() && is_traceable;
    let max_states = (traced && states.is_none()).then_some(MAX_TRACED_DEQUEUES);
    Plan { algorithm, traced, max_states, ..Plan::default() }
}
