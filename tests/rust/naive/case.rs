//! A random problem under one rule set: the text and options for the crate, and what they mean.

use super::board::{Board, Shape, boards, with_markers};
use super::judges::{Judge, Kind};
use bfs_playground::{Moves, Options, Target};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};

pub const MOVE_SETS: [Moves; 4] = [Moves::Orthogonal, Moves::King, Moves::Octile, Moves::Knight];

#[derive(Debug)]
pub struct Case {
    pub judge: &'static Judge,
    pub rows: usize,
    pub cols: usize,
    /// In the letters of [`Judge::symbols`], without the start and the goal.
    pub cells: Vec<char>,
    pub start: Option<usize>,
    pub goal: Option<usize>,
    pub budget: u32,
    pub moves: Moves,
    pub text: String,
    pub options: Options,
}

/// The options that a case sets, where its rules allow them.
#[derive(Debug)]
struct Overrides {
    moves: Option<Moves>,
    start: Option<Index>,
    goal: Option<Index>,
}

pub fn cases(judge: &'static Judge) -> impl Strategy<Value = Case> {
    let shape = match judge.form {
        form if form.contains("{N}") => Shape::Square,
        form if form.contains("{H}") => Shape::Box,
        _ => Shape::Rectangle,
    };
    let letters = judge.symbols.split(' ').flat_map(|pair| pair.chars().next());
    let extras = letters.clone().filter(|&it| !".#<>!".contains(it)).collect();
    let markers = letters.filter(|&it| "<>x!".contains(it)).collect();
    let boards = with_markers(boards(shape, judge.symbol('#').is_some(), extras), markers);
    let budgets = match judge.kind {
        Kind::Break(Some(fixed)) => vec![fixed],
        Kind::Break(None) | Kind::Jump => vec![0, 1, 1, 2, 3, 30],
        _ => vec![0],
    };
    let cell = || option::weighted(0.33, any::<Index>());
    let overrides = (option::of(select(&MOVE_SETS)), cell(), cell())
        .prop_map(|(moves, start, goal)| Overrides { moves, start, goal });
    (boards, select(budgets), any::<[Index; 2]>(), overrides).prop_map(
        move |(board, budget, ends, overrides)| Case::new(judge, board, budget, ends, overrides),
    )
}

impl Case {
    fn new(
        judge: &'static Judge,
        board: Board,
        budget: u32,
        ends: [Index; 2],
        overrides: Overrides,
    ) -> Self {
        let Board { rows, cols, cells } = board;
        let mut options = Options::default();
        options.rules = Some(judge.id.into());
        let (moves, text) = (judge.own_moves(), String::new());
        let mut case = Self {
            judge,
            rows,
            cols,
            cells,
            start: None,
            goal: None,
            budget,
            moves,
            text,
            options,
        };
        case.find_ends(ends);
        case.text = case.write();
        case.cells.iter_mut().filter(|it| "<>".contains(**it)).for_each(|it| *it = '.');
        case.choose_options(overrides);
        case
    }

    pub fn position(&self, cell: usize) -> (usize, usize) {
        (cell / self.cols % self.rows, cell % self.cols)
    }

    /// The start and the goal that the text gives or implies.
    fn find_ends(&mut self, ends: [Index; 2]) {
        let (judge, count) = (self.judge, self.cells.len());
        let first = |letter| self.cells.iter().position(|&it| it == letter);
        let (start, goal) = match judge.id {
            "atcoder-abc007-c" | "leetcode-1926" => (ends[0].index(count), ends[1].index(count)),
            "movingai" => {
                (first('.').unwrap_or(0), self.cells.iter().rposition(|&it| it == '.').unwrap_or(0))
            }
            _ => (first('<').unwrap_or(0), first('>').unwrap_or(count - 1)),
        };
        self.start = judge.has_start().then_some(start);
        self.goal = judge.has_goal().then_some(goal);
    }

    fn choose_options(&mut self, overrides: Overrides) {
        if let Some(moves) = overrides.moves.filter(|&moves| self.judge.allows(moves)) {
            (self.moves, self.options.moves) = (moves, Some(moves));
        }
        let [start, goal] =
            [overrides.start, overrides.goal].map(|it| it.map(|it| it.index(self.cells.len())));
        if let Some(start) = start.filter(|_| self.start.is_some()) {
            (self.start, self.options.start) = (Some(start), Some(self.position(start)));
        }
        let takes_goal = self.goal.is_some() || self.judge.kind == Kind::AnyExit;
        if let Some(goal) = goal.filter(|&goal| takes_goal && ".#x!".contains(self.cells[goal])) {
            let (row, col) = self.position(goal);
            (self.goal, self.options.goal) = (Some(goal), Some(Target::Cell(row, col)));
        }
    }

    fn write(&self) -> String {
        let symbol = |&letter: &char| self.judge.symbol(letter).unwrap();
        let table: Vec<Vec<&str>> =
            self.cells.chunks(self.cols).map(|row| row.iter().map(symbol).collect()).collect();
        let lines = |gap| table.iter().map(|row| row.join(gap)).collect::<Vec<_>>();
        let [(start_row, start_col), (goal_row, goal_col)] =
            [self.start, self.goal].map(|cell| self.position(cell.unwrap_or(0)));
        let fields = [
            ("{R}", self.rows.to_string()),
            ("{N}", self.rows.to_string()),
            ("{C}", self.cols.to_string()),
            ("{H}", (table.len() / self.rows).to_string()),
            ("{K}", self.budget.to_string()),
            ("{start}", format!("{} {}", start_row + 1, start_col + 1)),
            ("{goal}", format!("{} {}", goal_row + 1, goal_col + 1)),
            ("{entrance}", format!("[{start_row},{start_col}]")),
            ("{joined}", lines("").join("\n")),
            ("{spaced}", lines(" ").join("\n")),
            ("{numbers}", format!("[[{}]]", lines(",").join("],["))),
            ("{strings}", format!("{:?}", lines(""))),
            ("{characters}", format!("{table:?}")),
        ];
        fields.iter().fold(self.judge.form.into(), |text, (name, value)| text.replace(name, value))
    }
}
