//! A puzzle as text, and in a link: its size, and a byte for each tile of the board and of the goal.

use super::{Board, Puzzle, PuzzleRules};
use crate::boards::Order;
use crate::boards::link::{PayloadReader, PayloadWriter};
use crate::boards::write::Omission;

impl Puzzle {
    pub fn text(&self) -> String {
        let (mut text, tiles) = (String::new(), self.board().tiles());
        let write_tile = |text: &mut String, cell: usize| text.push_str(&tiles[cell].to_string());
        self.rules().form.layout.write(&mut text, tiles.len(), self.board().cols(), &write_tile);
        text
    }

    #[cfg(feature = "player")]
    pub fn goal_line(&self) -> String {
        let rows: Vec<&[u8]> = self.goal().tiles().chunks(self.goal().cols()).collect();
        format!("goal = {rows:?}")
    }

    pub fn omissions(&self) -> Vec<Omission> {
        let usual = Board::ordered(self.goal().rows(), self.goal().cols());
        if usual.as_ref() == Ok(self.goal()) { Vec::new() } else { vec![Omission::Goal] }
    }
}

impl Puzzle {
    pub fn encode(&self, out: &mut PayloadWriter, _room: usize) -> Option<()> {
        out.number(self.board().rows());
        out.number(self.board().cols());
        out.bytes(self.board().tiles());
        out.bytes(self.goal().tiles());
        Some(())
    }
}

impl PuzzleRules {
    pub fn decode(
        &'static self,
        order: Option<Order>,
        input: &mut PayloadReader,
    ) -> Option<Puzzle> {
        let (rows, cols) = (input.number()?, input.number()?);
        let mut next_board =
            || Board::from_bytes(rows, cols, input.bytes(rows.checked_mul(cols)?)?).ok();
        let (board, goal) = (next_board()?, next_board()?);
        Some(Puzzle::new(self, board, Some(goal)).ok()?.with_order(order?))
    }
}
