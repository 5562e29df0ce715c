//! Every number line's rule set.

use crate::boards::{Judge, Title, seconds, title};
use crate::text::Field::{Down, Floors, Goal, Start, Up};
use crate::text::{Form, Layout};

#[derive(Debug, PartialEq)]
pub struct LineRules {
    pub id: &'static str,
    pub title: Title,
    pub form: Form,
    pub moves: MoveSet,
    pub output: OutputFormat,
    pub judge: Option<Judge>,
    /// The largest number that the judge gives.
    pub max_number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveSet {
    /// From x to x − 1, x + 1 or 2x.
    StepOrDouble { doubling_cost: u32 },
    /// Up or down by the input's two lengths, between its floors.
    Lift,
}

/// How the output is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutputFormat {
    /// The answer, or this where there is none.
    NumberOr(&'static str),
    /// The answer, then the positions of any shortest path.
    WithPath,
    /// The answer, then how many shortest sequences of moves there are.
    WithWays,
}

const fn hide_and_seek(id: &'static str, title: Title) -> LineRules {
    LineRules {
        id,
        title,
        form: Form::lines(&[&[Start, Goal]], Layout::HeaderOnly),
        moves: MoveSet::StepOrDouble { doubling_cost: 1 },
        output: OutputFormat::NumberOr("-1"),
        judge: Some(seconds(2)),
        max_number: 100_000,
    }
}

pub static RULES: &[LineRules] = &[
    hide_and_seek("boj-1697", title("Hide and Seek", "숨바꼭질")),
    LineRules {
        moves: MoveSet::StepOrDouble { doubling_cost: 0 },
        ..hide_and_seek("boj-13549", title("Hide and Seek 3", "숨바꼭질 3"))
    },
    LineRules {
        output: OutputFormat::WithPath,
        ..hide_and_seek("boj-13913", title("Hide and Seek 4", "숨바꼭질 4"))
    },
    LineRules {
        output: OutputFormat::WithWays,
        ..hide_and_seek("boj-12851", title("Hide and Seek 2", "숨바꼭질 2"))
    },
    LineRules {
        id: "boj-5014",
        title: title("Startlink", "스타트링크"),
        form: Form::lines(&[&[Floors, Start, Goal, Up, Down]], Layout::HeaderOnly),
        moves: MoveSet::Lift,
        output: OutputFormat::NumberOr("use the stairs"),
        judge: Some(seconds(1)),
        max_number: 1_000_000,
    },
];
