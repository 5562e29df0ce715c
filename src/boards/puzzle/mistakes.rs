//! Which mistakes a program for a puzzle can make.

use super::Puzzle;
use crate::boards::MakeMistakes;
use crate::search::mistakes::Mistake;

impl MakeMistakes for Puzzle {
    fn mistake_applies(&self, mistake: Mistake) -> bool {
        matches!(
            mistake,
            Mistake::CountsCells | Mistake::UsesStack | Mistake::BlankWraps | Mistake::StartIsGoal
        )
    }

    fn has_four_moves(&self) -> bool {
        true
    }
}
