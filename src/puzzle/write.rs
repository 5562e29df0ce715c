//! A puzzle's text, and its judge's output.

use super::{Board, Puzzle};
use crate::engine::Finding;
use crate::kind::{Answer, Omission, WriteText};

impl WriteText for Puzzle {
    fn text(&self) -> String {
        let (mut text, tiles) = (String::new(), self.board().tiles());
        let write_tile = |text: &mut String, cell: usize| text.push_str(&tiles[cell].to_string());
        self.rules().form.layout.write(&mut text, tiles.len(), self.board().cols(), &write_tile);
        text
    }

    fn omissions(&self) -> Vec<Omission> {
        let usual = Board::ordered(self.goal().rows(), self.goal().cols());
        if usual.as_ref() == Ok(self.goal()) { Vec::new() } else { vec![Omission::Goal] }
    }
}

impl Answer for Puzzle {
    fn answer(&self, finding: &Finding, first: u32) -> Option<f64> {
        let moves = (finding.path().len() as u32).checked_sub(1)?;
        Some((moves + first).into())
    }

    fn output(&self, finding: &Finding, first: u32) -> String {
        self.answer(finding, first).unwrap_or(-1.0).to_string()
    }
}
