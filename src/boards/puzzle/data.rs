//! A puzzle as plain data, which is how the page holds it. It is checked each time it comes back in.

use super::{Board, Puzzle, RULES};
use crate::error::InputError;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize, tsify::Tsify)]
#[tsify(rename = "Puzzle")]
pub struct PuzzleData {
    rules: String,
    rows: usize,
    cols: usize,
    /// Row by row; 0 is the blank.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    tiles: Vec<u8>,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    goal: Vec<u8>,
    order: String,
}

impl From<Puzzle> for PuzzleData {
    fn from(puzzle: Puzzle) -> Self {
        let board = puzzle.board();
        Self {
            rules: puzzle.rules().id.into(),
            rows: board.rows(),
            cols: board.cols(),
            tiles: board.tiles().to_vec(),
            goal: puzzle.goal().tiles().to_vec(),
            order: puzzle.order().initials(),
        }
    }
}

impl TryFrom<PuzzleData> for Puzzle {
    type Error = InputError;

    fn try_from(data: PuzzleData) -> Result<Self, InputError> {
        let rules = RULES.iter().find(|rules| rules.id == data.rules);
        let rules = rules.ok_or_else(|| InputError::bad_value("rules", &data.rules))?;
        let board = |tiles| Board::from_bytes(data.rows, data.cols, tiles);
        let puzzle = Self::new(rules, board(&data.tiles)?, Some(board(&data.goal)?))?;
        Ok(puzzle.with_order(data.order.parse()?))
    }
}
