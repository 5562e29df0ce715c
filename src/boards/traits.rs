//! What every build asks of a board, whichever kind it is. Each method here is linked into every
//! build through the vtable, so what only some builds need is dispatched by `each_kind!` instead.

use super::Order;
use crate::error::LimitError;
use crate::search::Costs;
use crate::search::engine::{Algorithm, Count, Engine, Finding, Plan};
use crate::search::mistakes::Mistake;

pub trait Kind: Solve + Answer + MakeMistakes {}

impl<T: Solve + Answer + MakeMistakes> Kind for T {}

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

    /// The room that it takes, in cells.
    fn bulk(&self) -> usize {
        self.size().cells()
    }

    /// What each cell is called, where that is not its position.
    fn node_names(&self) -> Vec<String> {
        Vec::new()
    }

    fn count(&self) -> Count;

    /// What the start counts as, and so shows.
    fn start_distance(&self) -> u32 {
        self.count().start_distance()
    }

    /// The order of up, down, left and right, where the board has those moves.
    fn order(&self) -> Option<Order>;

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

/// In both `answer` and `output`, the start counts as `start_distance`.
pub trait Answer {
    /// The number asked for; `None` where there is no solution.
    fn answer(&self, finding: &Finding, start_distance: u32) -> Option<f64>;

    /// What the judge expects, without a final line break.
    fn output(&self, finding: &Finding, start_distance: u32) -> String;

    /// What the output of case number `case`, from 1, opens with.
    fn case_label(&self, _case: usize) -> String {
        String::new()
    }

    /// Where the judge takes any of several paths, and `words` hold one: whether it takes that.
    fn accepts_path(&self, _words: &[String], _answer: f64) -> Option<bool> {
        None
    }
}

pub trait MakeMistakes {
    /// Whether a program for this problem could make the mistake.
    fn mistake_applies(&self, mistake: Mistake) -> bool;

    /// For a mistake that only overruns: whether it does so on this board.
    fn overruns(&self, _mistake: Mistake) -> bool {
        false
    }

    /// Whether up, down, left and right are all the moves, so that an `Order` says all about them.
    fn has_four_moves(&self) -> bool;
}
