//! Solvers in the shape of a contestant's program: each reads the judge's text and words its output.

mod distances;
mod grid;
mod inputs;
mod line;
mod regions;

use bfs_playground::Algorithm::{self, AStar, Auto, Bfs, Dijkstra};
use grid::Words;
use proptest::collection::vec;
use proptest::prelude::*;

/// What one case comes to.
#[derive(Debug)]
pub struct Outcome {
    /// The output's main number, or -1 where there is no solution.
    pub answer: i64,
    pub output: String,
}

impl Outcome {
    fn number(answer: Option<i64>) -> Self {
        Self::number_or(answer, "-1")
    }

    fn number_or(answer: Option<i64>, failure: &str) -> Self {
        let output = answer.map_or(failure.into(), |answer| answer.to_string());
        Self { answer: answer.unwrap_or(-1), output }
    }
}

#[derive(Clone, Copy)]
enum Cases {
    One,
    /// The first line has their number.
    Counted,
    /// This line of zeros ends them.
    Until(&'static str),
}

pub struct Program {
    pub id: &'static str,
    /// The searches that must take these rules, and be exact under them.
    pub exact: &'static [Algorithm],
    cases: Cases,
    /// The text of one case.
    input: fn() -> BoxedStrategy<String>,
    solve: fn(&mut Words) -> Outcome,
}

const BFS: &[Algorithm] = &[Auto, Bfs];
const UNINFORMED: &[Algorithm] = &[Auto, Bfs, Dijkstra];
const ALL: &[Algorithm] = &[Auto, Bfs, Dijkstra, AStar];
const WEIGHTED: &[Algorithm] = &[Auto, Dijkstra, AStar];

const fn program(
    id: &'static str,
    exact: &'static [Algorithm],
    cases: Cases,
    input: fn() -> BoxedStrategy<String>,
    solve: fn(&mut Words) -> Outcome,
) -> Program {
    Program { id, exact, cases, input, solve }
}

#[rustfmt::skip]
pub const PROGRAMS: [Program; 25] = {
    use Cases::{Counted, One, Until};
    [
        program("leetcode-200", BFS, One, inputs::quoted_array, regions::leetcode_200),
        program("leetcode-695", BFS, One, inputs::array, regions::leetcode_695),
        program("boj-10026", BFS, One, inputs::colours, regions::boj_10026),
        program("boj-2468", BFS, One, inputs::heights, regions::boj_2468),
        program("boj-1012", BFS, Counted, inputs::listed_x_y, regions::boj_1012),
        program("boj-1743", BFS, One, inputs::listed_row_col, regions::boj_1743),
        program("boj-2583", BFS, One, inputs::rectangles, regions::boj_2583),
        program("boj-4963", BFS, Until("0 0"), inputs::spaced_cols_rows, regions::boj_4963),
        program("leetcode-1162", BFS, One, inputs::square_array, distances::leetcode_1162),
        program("boj-17086", BFS, One, inputs::spaced_rows_cols, distances::boj_17086),
        program("leetcode-934", BFS, One, inputs::two_islands, distances::leetcode_934),
        program("boj-2146", BFS, One, inputs::spaced_square, distances::boj_2146),
        program("atcoder-abc088-d", ALL, One, inputs::dots_and_walls, distances::atcoder_abc088_d),
        program("boj-14923", ALL, One, inputs::spaced_with_ends, distances::boj_14923),
        program("boj-7562", ALL, Counted, inputs::knight_ends, distances::boj_7562),
        program("boj-5427", ALL, Counted, inputs::fire, distances::boj_5427),
        program("boj-6593", ALL, Until("0 0 0"), inputs::building, distances::boj_6593),
        program("boj-2665", ALL, One, inputs::joined_square, distances::boj_2665),
        program("boj-4485", WEIGHTED, Until("0"), inputs::costs, distances::boj_4485),
        program("maze", ALL, One, inputs::walled_maze, distances::maze),
        program("boj-1697", UNINFORMED, One, inputs::two_positions, line::boj_1697),
        program("boj-13549", UNINFORMED, One, inputs::two_positions, line::boj_13549),
        program("boj-13913", UNINFORMED, One, inputs::two_positions, line::boj_13913),
        program("boj-12851", BFS, One, inputs::two_positions, line::boj_12851),
        program("boj-5014", UNINFORMED, One, inputs::lift, line::boj_5014),
    ]
};

impl Program {
    /// Whole inputs, of up to three cases where the judge has several.
    pub fn inputs(&self) -> impl Strategy<Value = String> + use<> {
        let form = self.cases;
        let most = if matches!(form, Cases::One) { 1 } else { 3 };
        vec((self.input)(), 1..=most).prop_map(move |cases| match form {
            Cases::One => cases.concat(),
            Cases::Counted => format!("{}\n{}", cases.len(), cases.concat()),
            Cases::Until(zeros) => format!("{}{zeros}\n", cases.concat()),
        })
    }

    pub fn run(&self, text: &str) -> Vec<Outcome> {
        let mut words = Words::new(text);
        let count = if matches!(self.cases, Cases::Counted) { words.number() } else { 1 };
        let has_more = |words: &Words| match self.cases {
            Cases::Until(_) => words.peek() != "0",
            _ => words.case < count,
        };
        let mut outcomes = Vec::new();
        while has_more(&words) {
            words.case += 1;
            outcomes.push((self.solve)(&mut words));
        }
        outcomes
    }

    /// Whether the judge takes `output` for `text`.
    pub fn accepts(&self, text: &str, output: &str) -> bool {
        let expected: Vec<_> = self.run(text).into_iter().map(|it| it.output).collect();
        output == expected.join("\n")
            || self.id == "boj-13913" && line::is_shortest_path(text, output)
    }
}
