//! What can go wrong, as values.

use serde::Serialize;
use std::fmt;

/// The most characters of a value that a message quotes.
const MAX_QUOTED: usize = 80;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input or an option is wrong.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The search needs more states than its limit.
    #[error(transparent)]
    Limit(#[from] LimitError),
}

/// Input that cannot be solved as it stands, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct InputError {
    pub(crate) detail: ErrorDetail,
    line: Option<usize>,
    column: Option<usize>,
    /// The rule set that the text was nearly an input of.
    pub(crate) rules: Option<&'static str>,
}

impl InputError {
    /// The kind of error, such as `ragged-row`. The wording of a message may change; codes do not.
    pub fn code(&self) -> &'static str {
        self.detail.code()
    }

    /// The line of the input, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The character within that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    pub(crate) fn bad_value(name: &'static str, value: &str) -> Self {
        ErrorDetail::BadValue { name, value: value.chars().take(MAX_QUOTED).collect() }.into()
    }

    /// For an option or an edit that the rule set has no use for.
    pub(crate) fn inapplicable(name: &'static str, rules: &'static str) -> Self {
        ErrorDetail::Inapplicable { name, rules }.into()
    }

    pub(crate) fn under(self, rules: Option<&'static str>) -> Self {
        Self { rules, ..self }
    }

    pub(crate) fn at(self, line: usize, column: Option<usize>) -> Self {
        Self { line: Some(line), column, ..self }
    }
}

impl From<ErrorDetail> for InputError {
    fn from(detail: ErrorDetail) -> Self {
        Self { detail, line: None, column: None, rules: None }
    }
}

impl From<ErrorDetail> for Error {
    fn from(detail: ErrorDetail) -> Self {
        Self::Input(detail.into())
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => {
                write!(f, "line {line}, column {column}: {}", self.detail)
            }
            (Some(line), None) => write!(f, "line {line}: {}", self.detail),
            (None, _) => self.detail.fmt(f),
        }
    }
}

impl std::error::Error for InputError {}

/// What is wrong, with its particulars, which the page words in its own language.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "id", rename_all = "camelCase")]
pub enum ErrorDetail {
    #[error("there is no board")]
    NoBoard,
    #[error("the row has {found} cell{}, not {expected}", if *.found == 1 { "" } else { "s" })]
    RaggedRow { found: usize, expected: usize },
    #[error("the row has a blank or a comma in it, and the other rows have none")]
    SplitRow,
    #[error("the header says {expected} lines and there are {found}")]
    ListLength { found: usize, expected: usize },
    #[error("the line has {found} number{}, not {expected}", if *.found == 1 { "" } else { "s" })]
    NumberCount { found: usize, expected: usize },
    #[error("{text} is not a whole number of 0 or more")]
    NotANumber { text: String },
    #[error("{text} is outside the board of {rows} rows and {cols} columns")]
    OutsideBoard { text: String, rows: usize, cols: usize },
    #[error("a rectangle is its lower left corner, then its upper right")]
    ReversedCorners,
    #[error("the count says {expected} cases and there are {found}")]
    CaseCount { found: usize, expected: usize },
    #[error("this line is past the end that the headers give")]
    SurplusLine,
    #[error("an input of {rules} opens with {expected} numbers")]
    NoHeader { expected: usize, rules: &'static str },
    #[error("in case {case}, {detail}")]
    InCase { case: usize, detail: Box<ErrorDetail> },
    #[error("`{text}` is not understood: remove it if it is no part of the problem")]
    NotUnderstood { text: String },
    #[error("`{text}` is neither the board's size, {rows} × {cols}, nor its start and goal")]
    UnusedNumbers { text: String, rows: usize, cols: usize },
    #[error("it is not clear whether {symbol} is a wall, floor, the start or the goal")]
    UnknownRole { symbol: String },
    #[error(
        "either {one} or {other} could be the wall: add a line `wall = {other}`, or use the option symbols"
    )]
    Ambiguous { one: String, other: String },
    #[error(
        "some characters were lost in decoding: save the text as UTF-8, and not in an encoding such as CP949"
    )]
    Encoding,
    #[error("the drawing is past the limit of 4096 × 4096 characters")]
    DrawingTooLarge,
    #[error("the board has more than 256 different symbols")]
    ManySymbols,
    #[error("the start or the goal is given twice")]
    NamedTwice,
    #[error("this is a picture, and a board is read from text")]
    Picture,
    #[error("this is a binary file, and a board is read from text")]
    NotText,
    #[error("this is a scenario file: give the map file that it names")]
    Scenario,
    #[error("the edges have weights, and only graphs without weights are read")]
    Weighted,
    #[error("{text} is not a node: they are numbered from {first} to {last}")]
    NodeRange { text: String, first: u32, last: u32 },
    #[error("there is no node called {text}")]
    NoSuchNode { text: String },
    #[error(
        "`{text}` cannot be a node's name, which has 1 to {most} characters and one sort of quote at most"
    )]
    BadName { text: String, most: usize },
    #[error("`{text}` is not a word of {letters} letters, as each of this ladder must be")]
    BadWord { text: String, letters: usize },
    #[error("the argument {name} is missing")]
    NoArgument { name: &'static str },
    #[error("the graph is past the limit of {nodes} nodes or {edges} edges")]
    GraphTooLarge { nodes: usize, edges: usize },
    #[error("the size says {expected} cells and there are {found}")]
    CellCount { found: usize, expected: usize },
    #[error("the header says {expected} rows and there are {found}")]
    RowCount { found: usize, expected: usize },
    #[error("the header says {expected} columns and there are {found}")]
    ColumnCount { found: usize, expected: usize },
    #[error("the header has {found} numbers, and {rules} takes {expected}")]
    HeaderLength { found: usize, expected: usize, rules: &'static str },
    #[error("the brackets do not pair up, or the array is cut short")]
    Brackets,
    #[error("there is more than one board")]
    ManyBoards,
    #[error("these rules need a square board, not {rows} × {cols}")]
    NotSquare { rows: usize, cols: usize },
    #[error("the symbol {symbol} is not one of {allowed}")]
    BadSymbol { symbol: String, allowed: String },
    #[error("{repeated} appears twice and {missing} is missing")]
    RepeatedTile { repeated: String, missing: usize },
    #[error("{tile} is not a tile of this board, and {missing} is missing")]
    StrayTile { tile: usize, missing: usize },
    #[error("a puzzle has 2 to 10 cells a side, not {rows} × {cols}")]
    PuzzleSize { rows: usize, cols: usize },
    #[error("the board has no start")]
    NoStart,
    #[error("the board has no goal")]
    NoGoal,
    #[error("the board has no lever")]
    NoLever,
    #[error("the budget K is missing, or is not a whole number")]
    NoBudget,
    #[error("{symbol} appears more than once")]
    RepeatedMarker { symbol: String },
    #[error("the text is past the limit of 64 MiB or 2 million lines")]
    TextTooLarge,
    #[error("the link is cut short or damaged")]
    BadLink,
    #[error("the link was made by a newer version")]
    NewerLink,
    #[error("the size is past the limit of 4096 × 4096 cells")]
    MazeTooLarge,
    #[error("a number is past the limit of {limit}")]
    NumberTooLarge { limit: u32 },
    #[error("the input is past the limit of 100,000 cases or 64 million cells in all")]
    TooManyCases,
    #[error("there is no option called {name}")]
    UnknownOption { name: String },
    #[error("{value} is not a valid value for {name}")]
    BadValue { name: &'static str, value: String },
    #[error("{name} does not apply under {rules}")]
    Inapplicable { name: &'static str, rules: &'static str },
    #[error("the {name} is outside the board")]
    OffBoard { name: &'static str },
    #[error("the goal must have the same size as the board")]
    GoalSize,
    #[error("there is no output to explain")]
    NoOutput,
}

impl ErrorDetail {
    fn code(&self) -> &'static str {
        match *self {
            Self::InCase { ref detail, .. } => detail.code(),
            Self::NoBoard | Self::Picture | Self::NotText | Self::Scenario => "empty",
            Self::RaggedRow { .. } | Self::SplitRow | Self::NumberCount { .. } => "ragged-row",
            Self::CellCount { .. }
            | Self::RowCount { .. }
            | Self::ColumnCount { .. }
            | Self::HeaderLength { .. }
            | Self::Brackets
            | Self::ListLength { .. }
            | Self::CaseCount { .. }
            | Self::SurplusLine
            | Self::NoHeader { .. }
            | Self::OutsideBoard { .. }
            | Self::NodeRange { .. }
            | Self::ReversedCorners
            | Self::UnusedNumbers { .. }
            | Self::NotSquare { .. } => "size-mismatch",
            Self::ManyBoards => "many-boards",
            Self::Ambiguous { .. } => "ambiguous",
            Self::BadLink | Self::NewerLink => "bad-link",
            Self::BadSymbol { .. }
            | Self::RepeatedMarker { .. }
            | Self::NotANumber { .. }
            | Self::NotUnderstood { .. }
            | Self::UnknownRole { .. }
            | Self::Weighted
            | Self::BadName { .. }
            | Self::BadWord { .. }
            | Self::Encoding
            | Self::NamedTwice => "bad-symbol",
            Self::PuzzleSize { rows, cols } if rows.max(cols) > 10 => "too-large",
            Self::RepeatedTile { .. } | Self::StrayTile { .. } | Self::PuzzleSize { .. } => {
                "bad-tiles"
            }
            Self::NoStart
            | Self::NoGoal
            | Self::NoLever
            | Self::NoBudget
            | Self::NoArgument { .. } => "missing-marker",
            Self::MazeTooLarge
            | Self::TextTooLarge
            | Self::DrawingTooLarge
            | Self::GraphTooLarge { .. }
            | Self::ManySymbols
            | Self::NumberTooLarge { .. }
            | Self::TooManyCases => "too-large",
            Self::UnknownOption { .. }
            | Self::BadValue { .. }
            | Self::Inapplicable { .. }
            | Self::OffBoard { .. }
            | Self::NoSuchNode { .. }
            | Self::GoalSize
            | Self::NoOutput => "bad-option",
        }
    }
}

/// A search that stopped at its limit. It says nothing about whether a solution exists.
#[derive(Clone, Debug, PartialEq)]
pub struct LimitError {
    pub(crate) max_states: u64,
    pub(crate) lower_bound: u32,
    /// The budget K, where that is what makes the states too many.
    pub(crate) budget: Option<u32>,
}

impl fmt::Display for LimitError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { max_states, lower_bound, budget } = self;
        match budget {
            Some(k) => write!(f, "K = {k} gives this board more than {max_states} states; lower K"),
            None => write!(
                f,
                "the search needs more than {max_states} states; any answer is at least {lower_bound}"
            ),
        }
    }
}

impl std::error::Error for LimitError {}

impl LimitError {
    /// No answer is smaller than this.
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }
}
