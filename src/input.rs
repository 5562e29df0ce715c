//! A judge's whole input: its cases, of which there is usually one.

use crate::error::{ErrorDetail, InputError};
use crate::registry::{Problem, Rules};
use serde::{Deserialize, Serialize};

/// At least one case, all under the same rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Problem>")]
pub struct Input(Vec<Problem>);

impl Input {
    pub fn new(cases: Vec<Problem>) -> Result<Self, InputError> {
        let [first, others @ ..] = &cases[..] else { return Err(ErrorDetail::NoBoard.into()) };
        if others.iter().any(|other| other.rules() != first.rules()) {
            return Err(ErrorDetail::ManyBoards.into());
        }
        Ok(Self(cases))
    }

    pub fn cases(&self) -> &[Problem] {
        &self.0
    }

    pub fn first(&self) -> &Problem {
        &self.0[0]
    }

    pub fn rules(&self) -> Rules {
        self.first().rules()
    }

    /// The same change made to every case.
    pub fn try_map(
        self,
        change: impl FnMut(Problem) -> Result<Problem, InputError>,
    ) -> Result<Self, InputError> {
        Self::new(self.0.into_iter().map(change).collect::<Result<_, _>>()?)
    }

    /// As its judge would give it, without a final line break.
    pub fn text(&self) -> String {
        self.0.iter().map(|case| case.text()).collect::<Vec<_>>().join("\n")
    }
}

impl From<Problem> for Input {
    fn from(case: Problem) -> Self {
        Self(vec![case])
    }
}

impl TryFrom<Vec<Problem>> for Input {
    type Error = InputError;

    fn try_from(cases: Vec<Problem>) -> Result<Self, InputError> {
        Self::new(cases)
    }
}
