//! One wrong program's ending, set beside the right one's and the learner's.

use super::{Ending, Symptom};
use crate::search::mistakes::Mistake;
use crate::solve::Input;
use serde::Serialize;

/// A queue has exploded when it takes this many times the right search's entries, and this many.
const EXPLOSION: u64 = 10;
const NOTICEABLE: u64 = 1000;

/// A classic mistake, and what a program that makes it does on this input.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Diagnosis {
    /// The mistake, such as `counts-moves`.
    #[cfg_attr(feature = "wasm", tsify(type = "Mistake"))]
    pub id: &'static str,
    /// What the program prints; nothing if it was stopped at its limit.
    pub output: Option<String>,
    /// How many entries it queued.
    pub queued: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    pub diagnosis: Diagnosis,
    /// The order of neighbours under which it ends so, where that is not the board's own.
    pub order: Option<String>,
    pub is_slow: bool,
    /// It ends as the right program does.
    pub is_harmless: bool,
    /// It ends as the learner's program did.
    pub is_suspect: bool,
    /// It is a usual cause of how the learner's program ended, but this input does not show it.
    pub is_guess: bool,
    /// Its search can be played beside the right one.
    pub is_watchable: bool,
}

impl Trial {
    /// `symptom` is how the learner's program failed.
    pub fn new(
        input: &Input,
        mistake: Mistake,
        right: &Ending,
        wrong: Ending,
        symptom: Option<&Symptom>,
    ) -> Self {
        let is_stopped = wrong.solution.is_none();
        let is_slow = match mistake {
            Mistake::MarksOnDequeue => {
                is_stopped || wrong.queued >= NOTICEABLE.max(EXPLOSION * right.queued)
            }
            // Depth first, a big puzzle wanders off however near its goal is.
            Mistake::UsesStack | Mistake::AllPaths | Mistake::SlowDequeue => is_stopped,
            _ => false,
        };
        let both = right.solution.as_ref().zip(wrong.solution.as_ref());
        let prints_right = both.is_some_and(|(right, wrong)| {
            let has_path = !wrong.path.is_empty() && wrong.cases.len() == 1;
            wrong.output == right.output
                || (has_path && wrong.answer == right.answer)
                || Symptom::printed(&wrong.output).is_right(input, right)
        });
        let is_suspect = match (symptom, mistake) {
            (None, _) => false,
            (Some(Symptom::TooSlow), _) => is_slow,
            // Read by lines, rows of the wrong length end in an index error.
            (Some(Symptom::Crashed), Mistake::SwapsRowsCols) => {
                input.cases().iter().any(|case| case.size().rows != case.size().cols)
            }
            // Out of stack, or an exploding queue that runs out of memory.
            (
                Some(Symptom::Crashed),
                Mistake::DeepRecursion | Mistake::MarksOnDequeue | Mistake::UsesStack,
            ) => is_stopped,
            (Some(Symptom::Crashed), _) => false,
            (Some(printed), _) => {
                !prints_right && both.is_some_and(|(_, wrong)| printed.comes_from(mistake, wrong))
            }
        };
        let is_usual_cause = match symptom {
            Some(Symptom::TooSlow) => mistake.wastes_time(),
            Some(Symptom::Crashed) => mistake == Mistake::DeepRecursion,
            _ => false,
        };
        let output = wrong.solution.map(|it| it.output);
        Self {
            diagnosis: Diagnosis { id: mistake.id(), output, queued: wrong.queued },
            order: None,
            is_slow,
            is_harmless: prints_right && !is_slow,
            is_suspect,
            is_guess: is_usual_cause && !is_suspect,
            is_watchable: mistake.changes_search(),
        }
    }
}
