//! Every puzzle's rule set.

use crate::kind::{Judge, Title, leetcode, seconds, title};
use crate::text::{Form, Layout};

#[derive(Debug, PartialEq)]
pub struct PuzzleRules {
    pub id: &'static str,
    pub title: Title,
    pub form: Form,
    /// The judge's rows and columns. They guide detection; any size can be solved.
    pub size: Option<(usize, usize)>,
    pub judge: Option<Judge>,
}

pub static RULES: &[PuzzleRules] = &[
    PuzzleRules {
        id: "boj-1525",
        title: title("Puzzle", "퍼즐"),
        form: Form::array(Layout::Spaced),
        size: Some((3, 3)),
        judge: Some(seconds(1)),
    },
    PuzzleRules {
        id: "leetcode-773",
        title: title("Sliding Puzzle", "슬라이딩 퍼즐"),
        form: Form::array(Layout::Numbers),
        size: Some((2, 3)),
        judge: Some(leetcode("slidingPuzzle", &["board"])),
    },
    PuzzleRules {
        id: "tiles",
        title: title("Any sliding puzzle", "일반 슬라이딩 퍼즐"),
        form: Form::array(Layout::Spaced),
        size: None,
        judge: None,
    },
];

impl PuzzleRules {
    /// The judge whose boards have this size, or else the rule set for any size.
    pub fn for_size(rows: usize, cols: usize) -> &'static Self {
        let fitting = RULES.iter().find(|rules| rules.size.is_none_or(|size| size == (rows, cols)));
        fitting.expect("the last rule set takes any size")
    }
}
