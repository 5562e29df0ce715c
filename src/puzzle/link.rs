//! A puzzle in a link: its size, and a byte for each tile of the board and of the goal.

use super::{Board, Puzzle, PuzzleRules};
use crate::kind::{Encode, Order, PayloadReader, PayloadWriter};

impl Encode for Puzzle {
    fn order(&self) -> Option<Order> {
        Some(self.order())
    }

    fn fits_version_1(&self) -> bool {
        true
    }

    fn encode(&self, out: &mut PayloadWriter, _room: usize) -> Option<()> {
        out.number(self.board().rows());
        out.number(self.board().cols());
        out.bytes(self.board().tiles());
        out.bytes(self.goal().tiles());
        Some(())
    }
}

impl Puzzle {
    pub fn decode(
        rules: &'static PuzzleRules,
        order: Order,
        input: &mut PayloadReader,
    ) -> Option<Self> {
        let (rows, cols) = (input.number()?, input.number()?);
        let mut next_board =
            || Board::from_bytes(rows, cols, input.bytes(rows.checked_mul(cols)?)?).ok();
        let (board, goal) = (next_board()?, next_board()?);
        Some(Self::new(rules, board, Some(goal)).ok()?.with_order(order))
    }
}
