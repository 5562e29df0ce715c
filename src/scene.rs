//! The saved state: what links, snippets, undo and a reload all carry.

use crate::engine::{Algorithm, Plan};
use crate::error::InputError;
use crate::input::Input;
use crate::mistakes::Mistake;
use crate::registry::Problem;
use crate::trace::Time;
use serde::{Deserialize, Deserializer, Serialize, de};
use std::str::FromStr;

/// The most states that are recorded where they can be counted beforehand: about 60 MB of trace.
const MAX_TRACED_STATES: u64 = 1 << 21;
/// Where they cannot, a search that is shown stops after this many dequeues.
const MAX_TRACED_DEQUEUES: u64 = 400_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(Deserialize, tsify::Tsify))]
pub struct Scene {
    #[cfg_attr(feature = "wasm", tsify(type = "Problem[]"))]
    pub cases: Input,
    /// The case that is shown, from 0.
    pub case: usize,
    /// None until one is chosen: BFS wherever BFS can give the answer.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub algorithm: Option<Algorithm>,
    /// The search that runs beside it.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub beside: Option<Beside>,
    /// How far the search is shown; none for the finished search, or for its solution.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub time: Option<Time>,
    /// Where a solution is played move by move, how many of its moves are made.
    #[serde(default, rename = "move")]
    pub solution_move: u32,
    /// Which of an answer's several searches is shown; none for the one that decides it.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub pass: Option<u32>,
    /// Whether a board that is known to have no solution is searched all the same.
    #[serde(default)]
    pub exhaustive: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Beside {
    Algorithm(Algorithm),
    Mistake(Mistake),
}

impl Beside {
    pub fn name(self) -> &'static str {
        match self {
            Self::Algorithm(algorithm) => algorithm.name(),
            Self::Mistake(mistake) => mistake.id(),
        }
    }
}

impl FromStr for Beside {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let found = name.parse().map(Self::Algorithm).ok().or(name.parse().map(Self::Mistake).ok());
        found.ok_or_else(|| InputError::bad_value("beside", name))
    }
}

impl<'de> Deserialize<'de> for Beside {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl From<Input> for Scene {
    fn from(cases: Input) -> Self {
        Self {
            cases,
            case: 0,
            algorithm: None,
            beside: None,
            time: None,
            solution_move: 0,
            pass: None,
            exhaustive: false,
        }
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
