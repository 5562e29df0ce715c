//! What the rest of the core asks of a board, whichever kind it is. Each kind implements each of
//! these traits in a file of its own.

use super::{Order, PayloadWriter, TestCase};
use crate::engine::{Algorithm, Count, Engine, Finding, Plan};
use crate::error::LimitError;
use crate::mistakes::Mistake;
use crate::search::Costs;
use serde::Serialize;

pub trait Kind: Solve + Answer + WriteText + Encode + MakeMistakes + TestCase {}

impl<T: Solve + Answer + WriteText + Encode + MakeMistakes + TestCase> Kind for T {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
    pub floors: usize,
}

impl Size {
    pub fn cells(self) -> usize {
        self.rows * self.cols * self.floors
    }
}

pub trait Solve {
    fn size(&self) -> Size;

    fn count(&self) -> Count;

    /// What the start counts as, and so shows.
    fn first(&self) -> u32 {
        self.count().first()
    }

    /// How many searches the answer takes.
    fn pass_count(&self) -> u32 {
        1
    }

    /// The costs of the space that `engine` would search.
    fn costs(&self) -> Costs;

    /// How many states that space has; `None` where there are too many to number beforehand.
    fn state_count(&self) -> Option<u64>;

    fn allows(&self, algorithm: Algorithm) -> bool;

    /// The search that the page shows until one is chosen.
    fn shown_algorithm(&self) -> Algorithm;

    /// The most states that a run may expand.
    fn max_states(&self, plan: &Plan) -> u64 {
        plan.max_states.unwrap_or(u64::MAX)
    }

    /// `plan.algorithm` must be one that it allows.
    fn engine(&self, plan: &Plan) -> Result<Box<dyn Engine>, LimitError>;
}

/// In both `answer` and `output`, the start counts as `first`.
pub trait Answer {
    /// The number asked for; `None` where there is no solution.
    fn answer(&self, finding: &Finding, first: u32) -> Option<f64>;

    /// What the judge expects, without a final line break.
    fn output(&self, finding: &Finding, first: u32) -> String;

    /// What the output of case number `case`, from 1, opens with.
    fn case_label(&self, _case: usize) -> String {
        String::new()
    }

    /// Where the judge takes any of several paths, and `words` hold one: whether it takes that.
    fn accepts_path(&self, _words: &[String], _answer: f64) -> Option<bool> {
        None
    }
}

/// A part of a problem that the judge's text has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Omission {
    Start,
    Goal,
    Moves,
}

pub trait WriteText {
    /// The case as its judge would give it, without a final line break.
    fn text(&self) -> String;

    /// What reading that text back would lose.
    fn omissions(&self) -> Vec<Omission>;
}

/// Putting a board in a link.
pub trait Encode {
    /// The order of up, down, left and right, where the board has those moves.
    fn order(&self) -> Option<Order>;

    /// Whether a reader of version 1, which knows these rules, would take this board.
    fn fits_version_1(&self) -> bool;

    /// Gives up, with `None`, as soon as `out` would pass `room` bytes.
    fn encode(&self, out: &mut PayloadWriter, room: usize) -> Option<()>;
}

pub trait MakeMistakes {
    /// Whether a program for this problem could make the mistake.
    fn invites(&self, mistake: Mistake) -> bool;

    /// For a mistake that only overruns: whether it does so on this board.
    fn overruns(&self, _mistake: Mistake) -> bool {
        false
    }

    /// Whether up, down, left and right are all the moves, so that an `Order` says all about them.
    fn has_four_moves(&self) -> bool;
}
