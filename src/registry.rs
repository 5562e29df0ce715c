//! The kinds of board. Only this file names them all, and every match in it is exhaustive, so the
//! compiler lists what a new kind has to provide.

use crate::error::InputError;
use crate::kind::{Bilingual, Judge, Kind, Named, Options, Order, PayloadReader, Title};
use crate::line::{self, Line, LineEdit, LineOutline, LineRules};
use crate::maze::{DESCRIBED, Maze, MazeEdit, MazeOutline, MazeRules};
use crate::mistakes::Mistake;
use crate::puzzle::{self, Puzzle, PuzzleEdit, PuzzleOutline, PuzzleRules};
use crate::text::{Fit, Form, Table};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use std::ops::Deref;

/// A kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum BoardKind {
    /// A grid of cells.
    Maze,
    /// A sliding puzzle.
    Puzzle,
    /// A number line.
    Line,
}

/// A rule set: an entry of some kind's catalogue.
#[derive(Clone, Copy, Debug)]
pub enum Rules {
    Maze(&'static MazeRules),
    Puzzle(&'static PuzzleRules),
    Line(&'static LineRules),
}

/// A board under its rules. One that exists can be solved without a panic.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Problem {
    Maze(Maze),
    Puzzle(Puzzle),
    Line(Line),
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Maze(MazeEdit),
    Puzzle(PuzzleEdit),
    Line(LineEdit),
}

/// What the page needs to know about a board that only its kind can say.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum BoardOutline {
    Maze(MazeOutline),
    Puzzle(PuzzleOutline),
    Line(LineOutline),
}

impl Rules {
    pub fn all() -> impl Iterator<Item = Self> {
        MazeRules::all()
            .map(Self::Maze)
            .chain(puzzle::RULES.iter().map(Self::Puzzle))
            .chain(line::RULES.iter().map(Self::Line))
    }

    pub fn by_id(id: &str) -> Result<Self, InputError> {
        Self::all().find(|rules| rules.id() == id).ok_or_else(|| InputError::bad_value("rules", id))
    }

    pub fn kind(self) -> BoardKind {
        match self {
            Self::Maze(_) => BoardKind::Maze,
            Self::Puzzle(_) => BoardKind::Puzzle,
            Self::Line(_) => BoardKind::Line,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Maze(rules) => rules.id,
            Self::Puzzle(rules) => rules.id,
            Self::Line(rules) => rules.id,
        }
    }

    pub fn title(self) -> Title {
        match self {
            Self::Maze(rules) => rules.title,
            Self::Puzzle(rules) => rules.title,
            Self::Line(rules) => rules.title,
        }
    }

    pub fn form(self) -> &'static Form {
        match self {
            Self::Maze(rules) => &rules.form,
            Self::Puzzle(rules) => &rules.form,
            Self::Line(rules) => &rules.form,
        }
    }

    /// Whether it is `maze`, whose symbols are the user's own.
    pub fn is_described(self) -> bool {
        self.id() == DESCRIBED
    }

    /// What its boards are written with, beside digits.
    pub fn characters(self) -> String {
        match self {
            Self::Maze(rules) => rules.characters(),
            Self::Puzzle(rules) => rules.characters(),
            Self::Line(_) => String::new(),
        }
    }

    /// What is right and wrong with `table` as one case of these rules.
    pub fn parse<'a>(self, table: &Table<'a>) -> Fit<'a> {
        match self {
            Self::Maze(rules) => rules.parse(table),
            Self::Puzzle(rules) => rules.parse(table),
            Self::Line(rules) => rules.parse(table),
        }
    }

    /// The board of a table that parses without a fault.
    pub fn build(self, table: &Table) -> Result<Problem, InputError> {
        match self {
            Self::Maze(rules) => rules.build(table).map(Problem::Maze),
            Self::Puzzle(rules) => rules.build(table).map(Problem::Puzzle),
            Self::Line(rules) => rules.build(table).map(Problem::Line),
        }
    }

    /// Whether a table that parses is within what the judge promises of its inputs.
    pub fn is_within_bounds(self, table: &Table, fit: &Fit) -> bool {
        match self {
            Self::Maze(rules) => rules.is_within_bounds(table, fit),
            Self::Puzzle(_) | Self::Line(_) => true,
        }
    }

    /// Whether offering these rules beside `other` would only repeat an answer. A judge of mazes is
    /// still worth naming for a text in its own form.
    pub fn repeats(self, other: Self, is_own_form: bool) -> bool {
        match self {
            Self::Maze(rules) => {
                !is_own_form && matches!(other, Self::Maze(other) if rules.asks_same_as(other))
            }
            Self::Puzzle(_) => other.kind() == BoardKind::Puzzle,
            Self::Line(_) => false,
        }
    }

    /// Reads back what `Encode::encode` wrote.
    pub fn decode(self, order: Option<Order>, input: &mut PayloadReader) -> Option<Problem> {
        match self {
            Self::Maze(rules) => Maze::decode(rules, order?, input).map(Problem::Maze),
            Self::Puzzle(rules) => Puzzle::decode(rules, order?, input).map(Problem::Puzzle),
            Self::Line(rules) => Line::decode(rules, input).map(Problem::Line),
        }
    }

    pub fn judge(self) -> Option<&'static Judge> {
        match self {
            Self::Maze(rules) => rules.judge.as_ref(),
            Self::Puzzle(rules) => rules.judge.as_ref(),
            Self::Line(rules) => Some(&rules.judge),
        }
    }

    /// A random problem that the judge could give, about `side` across; `None` where this draw
    /// made none.
    pub fn random_problem(self, side: usize, random: &mut Rng) -> Option<Problem> {
        match self {
            Self::Maze(rules) => Maze::random(rules, side, random).map(Problem::Maze),
            Self::Puzzle(rules) => Puzzle::random(rules, side, random).map(Problem::Puzzle),
            Self::Line(rules) => Line::random(rules, side, random).map(Problem::Line),
        }
    }

    pub fn edge_cases(self) -> Vec<Named<Problem>> {
        fn wrap<T>(cases: Vec<Named<T>>, kind: fn(T) -> Problem) -> Vec<Named<Problem>> {
            cases.into_iter().map(|it| Named { name: it.name, case: kind(it.case) }).collect()
        }
        match self {
            Self::Maze(rules) => wrap(Maze::edge_cases(rules), Problem::Maze),
            Self::Puzzle(rules) => wrap(Puzzle::edge_cases(rules), Problem::Puzzle),
            Self::Line(rules) => wrap(Line::edge_cases(rules), Problem::Line),
        }
    }

    pub fn large_case_names(self) -> Vec<Bilingual> {
        match self {
            Self::Maze(rules) => Maze::large_case_names(rules),
            Self::Puzzle(_) => Puzzle::large_case_names(),
            Self::Line(rules) => Line::large_case_names(rules),
        }
    }

    /// The large case of that number. A `scale` of 1 is the judge's largest size.
    pub fn large_case(self, index: usize, scale: f64) -> Option<Problem> {
        match self {
            Self::Maze(rules) => Maze::large_case(rules, index, scale).map(Problem::Maze),
            Self::Puzzle(rules) => Puzzle::large_case(rules, index, scale).map(Problem::Puzzle),
            Self::Line(rules) => Line::large_case(rules, index, scale).map(Problem::Line),
        }
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

/// The derived code would first copy the whole board to find its tag, and makes the wasm larger.
#[cfg(feature = "wasm")]
impl<'de> Deserialize<'de> for Problem {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde_wasm_bindgen::{from_value, preserve};

        #[derive(Deserialize)]
        struct Tagged {
            kind: BoardKind,
        }

        let object: wasm_bindgen::JsValue = preserve::deserialize(deserializer)?;
        let problem = from_value(object.clone()).and_then(|Tagged { kind }| match kind {
            BoardKind::Maze => from_value(object).map(Self::Maze),
            BoardKind::Puzzle => from_value(object).map(Self::Puzzle),
            BoardKind::Line => from_value(object).map(Self::Line),
        });
        problem.map_err(serde::de::Error::custom)
    }
}

impl Deref for Problem {
    type Target = dyn Kind;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Maze(maze) => maze,
            Self::Puzzle(puzzle) => puzzle,
            Self::Line(line) => line,
        }
    }
}

impl Problem {
    pub fn rules(&self) -> Rules {
        match self {
            Self::Maze(maze) => Rules::Maze(maze.rules()),
            Self::Puzzle(puzzle) => Rules::Puzzle(puzzle.rules()),
            Self::Line(line) => Rules::Line(line.rules()),
        }
    }

    pub fn outline(&self) -> BoardOutline {
        match self {
            Self::Maze(maze) => BoardOutline::Maze(maze.outline()),
            Self::Puzzle(puzzle) => BoardOutline::Puzzle(puzzle.outline()),
            Self::Line(line) => BoardOutline::Line(line.outline()),
        }
    }

    /// With the start, the goal and the moves that were asked for.
    pub fn with_options(self, options: &Options) -> Result<Self, InputError> {
        match self {
            _ if !options.changes_board() => Ok(self),
            Self::Maze(maze) => maze.with_options(options).map(Self::Maze),
            Self::Puzzle(puzzle) => puzzle.with_options(options).map(Self::Puzzle),
            Self::Line(line) => line.with_options(options).map(Self::Line),
        }
    }

    pub fn edited(self, edit: Edit, random: &mut Rng) -> Result<Self, InputError> {
        match (self, edit) {
            (Self::Maze(maze), Edit::Maze(edit)) => maze.edited(edit, random).map(Self::Maze),
            (Self::Puzzle(puzzle), Edit::Puzzle(edit)) => {
                puzzle.edited(edit, random).map(Self::Puzzle)
            }
            (Self::Line(line), Edit::Line(edit)) => line.edited(edit).map(Self::Line),
            (other @ (Self::Maze(_) | Self::Puzzle(_) | Self::Line(_)), _) => {
                Err(InputError::inapplicable("that edit", other.rules().id()))
            }
        }
    }

    /// After one of its `cut_count` cuts; `None` where its judge could not give what is left.
    pub fn cut(&self, index: usize) -> Option<Self> {
        match self {
            Self::Maze(maze) => maze.cut(index).map(Self::Maze),
            Self::Puzzle(puzzle) => puzzle.cut(index).map(Self::Puzzle),
            Self::Line(line) => line.cut(index).map(Self::Line),
        }
    }

    /// The same board with up, down, left and right tried in another order, where it has them.
    pub fn reordered(self, order: Order) -> Result<Self, InputError> {
        match self {
            Self::Maze(maze) => maze.reordered(order).map(Self::Maze),
            Self::Puzzle(puzzle) => Ok(Self::Puzzle(puzzle.with_order(order))),
            Self::Line(_) => Ok(self),
        }
    }

    /// The board as a program with this mistake reads it.
    pub fn misread(self, mistake: Mistake) -> Result<Self, InputError> {
        match self {
            Self::Maze(maze) => maze.misread(mistake).map(Self::Maze),
            Self::Puzzle(_) | Self::Line(_) => Ok(self),
        }
    }
}
