//! What a maze's rule set is made of.

use super::{Bounds, Cell, ExtraState, Goal, Grid, Mechanics, MoveStyle};
use crate::boards::{Judge, Moves, Title};
use crate::error::InputError;
use crate::search::engine::Count;
use crate::text::{Field, Form, Layout};
use serde::Serialize;

/// What a symbol in the input stands for. The start and the goal lie on open cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Cell(Cell),
    Start,
    Goal,
}

/// How the output is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutputFormat {
    /// The answer, or this where there is none.
    NumberOr(&'static str),
    /// `YES`, the answer and the path's initials; or `NO`.
    YesAndPath {
        any_path_is_right: bool,
    },
    /// The distances, in the input's layout.
    Table,
    /// The count, then each size in rising order.
    RegionSizes {
        separator: &'static str,
    },
    /// The count, then the largest size.
    LargestRegion,
    /// The count of each search.
    EachPass,
    Sentence {
        before: &'static str,
        after: &'static str,
        failure: &'static str,
    },
}

/// The searches of an answer that takes several.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Passes {
    /// Regions of one colour; then again, with green seen as red.
    Colours,
    /// Regions of the cells higher than the water, for each level of water from 0.
    WaterLevels,
    /// The regions of land; then a flood from all of them at once.
    Bridge,
}

/// What the cells stand for, which decides how the page draws and names them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, serde::Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Scenery {
    #[default]
    Walls,
    /// Cells with thin walls between them.
    #[cfg(feature = "wasm")]
    Rooms,
    /// The search walks the land.
    Islands,
    /// The search spreads from the land over the sea.
    Shores,
    /// The input lists the open cells.
    Listed,
    /// The input lists rectangles that cover cells.
    Covered,
    Chessboard,
    Colours,
    Heights,
    Costs,
}

/// One judge problem, as data.
#[derive(Debug, PartialEq)]
pub struct MazeRules {
    pub id: &'static str,
    pub title: Title,
    pub form: Form,
    /// Where several symbols mean the same, the first is the one that is written.
    pub symbols: &'static [(&'static str, Symbol)],
    /// Where each cell is a number, a cost or a height: the largest that it may be.
    pub max_level: Option<u8>,
    pub mechanics: Mechanics,
    pub moves: Moves,
    /// The budget where the input has no place for one.
    pub budget: u32,
    pub passes: Option<Passes>,
    pub count: Count,
    /// An answer of 0 counts as no solution.
    pub zero_is_failure: bool,
    pub output: OutputFormat,
    /// The word before each case's number in the output.
    pub case_label: Option<&'static str>,
    pub scenery: Scenery,
    /// The page shows a whole program for it, and not pseudocode.
    pub has_program: bool,
    pub judge: Option<Judge>,
    /// What generated inputs keep to. A board outside them is solved all the same.
    pub bounds: Bounds,
}

impl MazeRules {
    /// `symbols`, and the letters of keys and doors where the walker carries keys.
    pub fn alphabet(&self) -> Vec<(&'static str, Symbol)> {
        let mut alphabet = self.symbols.to_vec();
        if self.mechanics.extra == ExtraState::Keys {
            for kind in 0..Cell::KEY_KINDS {
                let letter = |letters: &'static str| {
                    letters.get(kind.into()..usize::from(kind) + 1).unwrap_or_default()
                };
                alphabet.push((letter("abcdef"), Symbol::Cell(Cell::key(kind))));
                alphabet.push((letter("ABCDEF"), Symbol::Cell(Cell::door(kind))));
            }
        }
        alphabet
    }

    /// The kinds of cell that a board may hold.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.levels().map(Cell::level).collect();
        for (_, symbol) in self.alphabet() {
            match symbol {
                Symbol::Cell(cell) if !cells.contains(&cell) => cells.push(cell),
                _ => {}
            }
        }
        cells
    }

    /// The numbers that a cell may be; none where cells are symbols.
    pub fn levels(&self) -> impl Iterator<Item = u8> {
        self.max_level.into_iter().flat_map(|max| 0..=max)
    }

    /// The part that one of its symbols would play in a plain maze.
    #[cfg(feature = "page")]
    pub fn role_of(&self, text: &str) -> Option<super::Role> {
        use super::Role;
        Some(match self.alphabet().into_iter().find(|it| it.0 == text)?.1 {
            Symbol::Start | Symbol::Cell(Cell::SOURCE) => Role::Start,
            Symbol::Goal | Symbol::Cell(Cell::EXIT) => Role::Goal,
            Symbol::Cell(Cell::WALL) => Role::Wall,
            Symbol::Cell(_) => Role::Open,
        })
    }

    pub fn text_of(&self, symbol: Symbol) -> Option<&'static str> {
        self.alphabet().into_iter().find(|&(_, known)| known == symbol).map(|(text, _)| text)
    }

    #[cfg(feature = "check")]
    pub fn is_square(&self) -> bool {
        self.form.is_square || self.form.has(Field::Side)
    }

    /// The error for an option or an edit that these rules have no use for.
    pub fn refuse(&self, name: &'static str) -> InputError {
        InputError::inapplicable(name, self.id)
    }

    /// Whether the input has no place for the start and the goal.
    pub fn has_implied_ends(&self) -> bool {
        self.mechanics.goal == Goal::Cell
            && self.text_of(Symbol::Start).is_none()
            && !self.form.has(Field::StartRow)
    }

    /// The start and the goal where the input names neither: the corners, or a map's first and
    /// last open cells.
    pub fn implied_ends(&self, grid: &Grid) -> (u32, u32) {
        let (first, last) = match self.form.layout {
            Layout::MapFile => (grid.find(Cell::OPEN).next(), grid.find(Cell::OPEN).next_back()),
            _ => (None, None),
        };
        (first.unwrap_or(0), last.unwrap_or(grid.shape().len() as u32 - 1))
    }

    /// The move sets that make sense here. A path in `UDLR` has no letter for other moves, and a
    /// cost of √2 has no meaning in turns, walls or regions.
    pub fn move_sets(&self, mechanics: Mechanics) -> &'static [Moves] {
        let counts_turns = self.text_of(Symbol::Cell(Cell::HAZARD)).is_some()
            || mechanics.goal == Goal::Everywhere
            || mechanics.style != MoveStyle::Step
            || mechanics.extra == ExtraState::Jumps
            || self.count == Count::Spare
            || self.form.has(Field::Floors);
        match self.output {
            OutputFormat::YesAndPath { .. } => &[Moves::Orthogonal],
            _ if self.count == Count::Bridge => &[Moves::Orthogonal],
            _ if counts_turns => &[Moves::Orthogonal, Moves::King, Moves::Knight],
            _ => &[Moves::Orthogonal, Moves::King, Moves::Octile, Moves::Knight],
        }
    }
}
