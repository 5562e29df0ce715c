//! A puzzle's text.

use super::{Board, Puzzle};
use crate::boards::write::Omission;

impl Puzzle {
    pub fn text(&self) -> String {
        let (mut text, tiles) = (String::new(), self.board().tiles());
        let write_tile = |text: &mut String, cell: usize| text.push_str(&tiles[cell].to_string());
        self.rules().form.layout.write(&mut text, tiles.len(), self.board().cols(), &write_tile);
        text
    }

    pub fn omissions(&self) -> Vec<Omission> {
        let usual = Board::ordered(self.goal().rows(), self.goal().cols());
        if usual.as_ref() == Ok(self.goal()) { Vec::new() } else { vec![Omission::Goal] }
    }
}
