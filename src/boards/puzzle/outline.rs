//! What the page needs to know about a puzzle to explain it and offer edits.

use super::{Board, Puzzle};
use serde::Serialize;

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleOutline {
    is_solvable: bool,
    #[tsify(type = "[number, number][]")]
    inversions: Vec<[u8; 2]>,
    /// The rows between the blank and its goal, where they count.
    parity_rows: Option<usize>,
    /// For a board that cannot reach its goal: the common goals that it can reach.
    other_goals: Vec<OtherGoal>,
    max_side: usize,
    /// Whether the whole program that the page has would solve this board.
    has_program: bool,
}

#[derive(Serialize, tsify::Tsify)]
pub struct OtherGoal {
    name: CommonGoal,
    tiles: Vec<u8>,
}

/// The goals that courses and judges use.
#[derive(Clone, Copy, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
enum CommonGoal {
    BlankLast,
    BlankFirst,
    /// Clockwise from the top left, with the blank last.
    Spiral,
}

impl CommonGoal {
    const ALL: [Self; 3] = [Self::BlankLast, Self::BlankFirst, Self::Spiral];

    fn board(self, rows: usize, cols: usize) -> Board {
        let count = rows * cols;
        // The cells of the tiles 1, 2, 3 and so on; the one that is left holds the blank.
        let cells = match self {
            Self::BlankLast => (0..count).collect(),
            Self::BlankFirst => (1..count).collect(),
            Self::Spiral => spiral(rows, cols),
        };
        let mut tiles = vec![0; count];
        for (cell, tile) in cells.into_iter().zip(1..count) {
            tiles[cell] = tile;
        }
        Board::new(rows, cols, &tiles).expect("each tile is placed once")
    }
}

/// Every cell, ring by ring, clockwise from the top left.
fn spiral(rows: usize, cols: usize) -> Vec<usize> {
    let mut cells = Vec::new();
    for ring in 0..rows.min(cols).div_ceil(2) {
        let (top, left, bottom, right) = (ring, ring, rows - 1 - ring, cols - 1 - ring);
        cells.extend((left..=right).map(|col| top * cols + col));
        cells.extend((top + 1..=bottom).map(|row| row * cols + right));
        if top < bottom && left < right {
            cells.extend((left..right).rev().map(|col| bottom * cols + col));
            cells.extend((top + 1..bottom).rev().map(|row| row * cols + left));
        }
    }
    cells
}

impl Puzzle {
    pub fn outline(&self) -> PuzzleOutline {
        let (rules, board) = (self.rules(), self.board());
        PuzzleOutline {
            is_solvable: self.is_solvable(),
            inversions: board.inversions(self.goal()),
            parity_rows: board.parity_rows(self.goal()),
            other_goals: if self.is_solvable() { Vec::new() } else { self.reachable_goals() },
            max_side: Board::MAX_SIDE,
            has_program: rules.has_program && rules.size == Some((board.rows(), board.cols())),
        }
    }

    fn reachable_goals(&self) -> Vec<OtherGoal> {
        let board = self.board();
        CommonGoal::ALL
            .into_iter()
            .map(|name| (name, name.board(board.rows(), board.cols())))
            .filter(|(_, goal)| board.can_reach(goal))
            .map(|(name, goal)| OtherGoal { name, tiles: goal.tiles().to_vec() })
            .collect()
    }
}
