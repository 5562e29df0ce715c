//! Small random puzzles, to try mistakes on.

use super::{Board, Puzzle, PuzzleRules, shuffle};
use crate::kind::pick;
use fastrand::Rng;

impl Puzzle {
    /// A board of the judge's size, a few moves from the goal.
    pub fn random(rules: &'static PuzzleRules, random: &mut Rng) -> Option<Self> {
        let (rows, cols) = rules.size.unwrap_or((3, 3));
        let goal = Board::ordered(rows, cols).ok()?;
        Self::new(rules, shuffle::nearby(&goal, 1 + pick(random, 14), random), None).ok()
    }
}
