//! Every puzzle's rule set.

use crate::boards::{Judge, Title, leetcode, seconds, title};
use crate::text::{Form, Layout};

#[derive(Debug, PartialEq)]
pub struct PuzzleRules {
    pub id: &'static str,
    pub title: Title,
    pub form: Form,
    /// The judge's rows and columns. They guide detection; any size can be solved.
    pub size: Option<(usize, usize)>,
    /// The page shows a whole program for it, and not pseudocode.
    pub has_program: bool,
    pub judge: Option<Judge>,
}

pub static RULES: &[PuzzleRules] = &[
    PuzzleRules {
        id: "boj-1525",
        title: title("Puzzle", "퍼즐"),
        form: Form::array(Layout::Spaced),
        size: Some((3, 3)),
        has_program: true,
        judge: Some(seconds(1)),
    },
    PuzzleRules {
        id: "leetcode-773",
        title: title("Sliding Puzzle", "슬라이딩 퍼즐"),
        form: Form::array(Layout::Numbers),
        size: Some((2, 3)),
        has_program: false,
        judge: Some(leetcode("slidingPuzzle", &["board"])),
    },
    PuzzleRules {
        id: "tiles",
        title: title("Any sliding puzzle", "일반 슬라이딩 퍼즐"),
        form: Form::array(Layout::Spaced),
        size: None,
        has_program: false,
        judge: None,
    },
];
