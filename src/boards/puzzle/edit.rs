//! Changes to a puzzle.

use super::{Board, Puzzle, PuzzleRules, RULES, shuffle};
use crate::error::{ErrorDetail, InputError};
use fastrand::Rng;
use serde::Deserialize;

/// How far an easy shuffle goes. BFS can be watched to the end at this depth on any board.
const EASY_MOVES: usize = 9;
/// How far a hard shuffle goes on boards where a fully random one could not be solved in time.
const HARD_MOVES: usize = 40;

#[derive(Clone, Copy, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PuzzleEdit {
    Resize { rows: usize, cols: usize },
    Slide { cell: usize },
    Shuffle { hard: bool },
}

impl Puzzle {
    pub fn edited(self, edit: PuzzleEdit, random: &mut Rng) -> Result<Self, InputError> {
        let (mut rules, mut board, mut goal) =
            (self.rules(), self.board().clone(), self.goal().clone());
        match edit {
            PuzzleEdit::Resize { rows, cols } => {
                rules = rules_for(rows, cols);
                goal = Board::ordered(rows, cols)?;
                board = shuffle::nearby(&goal, EASY_MOVES, random);
            }
            PuzzleEdit::Slide { cell } if cell < board.tiles().len() => board.slide(cell),
            PuzzleEdit::Slide { .. } => return Err(ErrorDetail::OffBoard { name: "tile" }.into()),
            PuzzleEdit::Shuffle { hard: false } => {
                board = shuffle::nearby(&goal, EASY_MOVES, random)
            }
            PuzzleEdit::Shuffle { hard: true } if goal.is_always_tractable() => {
                board = shuffle::anywhere(&goal, random);
            }
            PuzzleEdit::Shuffle { hard: true } => {
                board = shuffle::nearby(&goal, HARD_MOVES, random)
            }
        }
        Ok(Self::new(rules, board, Some(goal))?.with_order(self.order()))
    }
}

/// The judge whose boards have this size, or else the rule set for any size.
fn rules_for(rows: usize, cols: usize) -> &'static PuzzleRules {
    let fitting = RULES.iter().find(|rules| rules.size.is_none_or(|size| size == (rows, cols)));
    fitting.expect("the last rule set takes any size")
}
