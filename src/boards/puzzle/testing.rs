//! Puzzles as tests for a learner's program. Every one is of its judge's size.

use super::{Board, Puzzle, PuzzleRules, shuffle};
use crate::bilingual::{Bilingual, both};
use crate::boards::random::{chance, pick};
use crate::boards::testing::NamedCase;
use crate::boards::{Order, Solve};
use crate::search::engine::Plan;
use fastrand::Rng;

/// Up to this many cells, a program visits every board in no time.
const TINY: usize = 6;
/// Copying and hashing a board costs as much as this many moves on a grid.
const MOVE_WORK: u64 = 3;
const LARGE_NAMES: [Bilingual; 2] = [
    both("A board that takes the most moves", "가장 많이 움직여야 하는 보드"),
    both("A board that cannot be solved", "풀 수 없는 보드"),
];

impl PuzzleRules {
    pub fn edge_cases(&'static self) -> Vec<NamedCase<Puzzle>> {
        let Some(goal) = goal_of(self) else { return Vec::new() };
        let (last, cols) = (goal.blank(), goal.cols());
        let blank_through = |cells: &[usize]| {
            let mut board = goal.clone();
            cells.iter().for_each(|&cell| board.slide(cell));
            board
        };
        let boards = [
            (both("One move sideways", "옆으로 한 번"), blank_through(&[last - 1])),
            (both("One move down", "아래로 한 번"), blank_through(&[last - cols])),
            (both("The blank comes first", "빈칸이 맨 앞"), blank_through(&[cols - 1, 0])),
        ];
        let named =
            |(name, board)| Some(NamedCase { name, case: Puzzle::new(self, board, None).ok()? });
        boards.into_iter().filter_map(named).collect()
    }

    pub fn large_case_names(&self) -> Vec<Bilingual> {
        LARGE_NAMES.to_vec()
    }

    /// The large case of that number; below a `scale` of 1, that share of the longest solution.
    pub fn large_case(&'static self, index: usize, scale: f64) -> Option<Puzzle> {
        let goal = goal_of(self)?;
        if index == 1 && scale == 1.0 {
            return Puzzle::new(self, unsolvable(goal), None).ok();
        }
        let tiles: &[u8] = match goal.tiles().len() {
            TINY => &[4, 5, 0, 1, 2, 3],
            _ => &[8, 6, 7, 2, 5, 4, 3, 0, 1],
        };
        let board = Board::from_bytes(goal.rows(), goal.cols(), tiles).ok()?;
        Puzzle::new(self, board, None).ok()?.nearer(|moves| (moves as f64 * scale.sqrt()) as usize)
    }

    /// Near the goal, unless the board is so small that any will be quick.
    pub fn random(&'static self, side: usize, random: &mut Rng) -> Option<Puzzle> {
        let goal = goal_of(self)?;
        let is_tiny = goal.tiles().len() <= TINY;
        let board = match pick(random, 2 * side.min(8)) {
            _ if is_tiny && chance(random, 20) => unsolvable(shuffle::anywhere(&goal, random)),
            _ if is_tiny && chance(random, 50) => shuffle::anywhere(&goal, random),
            0 => goal,
            moves => shuffle::nearby(&goal, moves, random),
        };
        Puzzle::new(self, board, None).ok()
    }
}

impl Puzzle {
    pub fn test_text(&self) -> String {
        self.text()
    }

    /// A program may start from the goal, and visit every board whatever the input.
    pub fn work(&self) -> u64 {
        let boards = (3..=self.board().tiles().len() as u64).fold(1, u64::saturating_mul);
        boards.saturating_mul(4 * MOVE_WORK)
    }

    pub fn size_label(&self) -> String {
        self.text().replace('\n', " / ")
    }

    pub fn cut_count(&self) -> usize {
        1 + Order::PUZZLE.moves().len()
    }

    /// After the cut of that number: half of the solution's moves, or any one move that helps.
    pub fn cut(&self, index: usize) -> Option<Self> {
        let on = |board| Self::new(self.rules(), board, None).ok();
        match index {
            0 if !self.is_solvable() => on(unsolvable(self.goal().clone())),
            0 => self.nearer(|moves| moves / 2),
            _ => {
                let (mut board, step) = (self.board().clone(), Order::PUZZLE.moves()[index - 1]);
                board.slide(board.neighbour(board.blank(), step)?);
                on(board).filter(|next| next.solution().len() < self.solution().len())
            }
        }
    }

    /// The board along a shortest solution, from which `moves_left` of its moves remain.
    fn nearer(&self, moves_left: impl Fn(usize) -> usize) -> Option<Self> {
        let (blanks, mut board) = (self.solution(), self.board().clone());
        let moves = blanks.len().checked_sub(1)?;
        blanks[..=moves - moves_left(moves)].iter().for_each(|&cell| board.slide(cell as usize));
        Self::new(self.rules(), board, None).ok()
    }

    /// The blank's cells; none where there is no solution.
    fn solution(&self) -> Vec<u32> {
        self.engine(&Plan::default()).map_or(Vec::new(), |mut it| it.finish().into_path())
    }
}

fn goal_of(rules: &PuzzleRules) -> Option<Board> {
    let (rows, cols) = rules.size.unwrap_or((3, 3));
    Board::ordered(rows, cols).ok()
}

/// Swapping two tiles changes the parity.
fn unsolvable(mut solvable: Board) -> Board {
    let first = if solvable.blank() < 2 { 2 } else { 0 };
    solvable.swap(first, first + 1);
    solvable
}
