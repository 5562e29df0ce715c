//! What a rule set is made of.

use super::RULES;
use crate::error::{Cause, InputError};
use crate::grid::{Carry, Cell, Mechanics, Moves};
use serde::Serialize;

/// One judge problem, as data.
#[derive(Debug, PartialEq)]
pub struct Rules {
    pub id: &'static str,
    pub form: Form,
    pub kind: Kind,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    Maze(MazeRules),
    /// The judge's rows and columns guide detection; any size can be solved.
    Puzzle {
        size: Option<(usize, usize)>,
    },
}

/// The input as the judge gives it.
#[derive(Debug, PartialEq)]
pub struct Form {
    /// The numbers above the board, line by line.
    pub header: &'static [&'static [Field]],
    pub layout: Layout,
    /// For an array: the name that it is given, and the named value that follows it.
    pub named: Option<(&'static str, Argument)>,
}

/// A number in a header. Rows and columns of the start and the goal count from 1 there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Rows,
    Cols,
    Floors,
    /// Both rows and columns.
    Side,
    Budget,
    StartRow,
    StartCol,
    GoalRow,
    GoalCol,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// One character a cell.
    Joined,
    /// Blanks between cells.
    Spaced,
    /// `[[1,0],[1,1]]`
    Numbers,
    /// `["S.#","..E"]`
    Strings,
    /// `[[".","+"],[".","."]]`
    Characters,
    /// Joined, under `type octile`, `height R`, `width C` and `map`.
    MapFile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument {
    /// `k = 1`
    Budget(&'static str),
    /// `entrance = [1,2]`, from 0.
    Start(&'static str),
}

/// What a symbol in the input stands for. The start and the goal lie on open cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Cell(Cell),
    Start,
    Goal,
}

/// What the answer counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Count {
    Moves,
    /// Both ends of the path.
    Cells,
    /// Moves, and one more to step off the board.
    MovesOut,
    Walls,
    /// The path's cost under octile moves.
    Length,
    /// Moves until every open cell is reached.
    Spread,
    /// The largest distance in the table.
    Farthest,
    Regions,
}

impl Count {
    /// What the start counts as, and so shows.
    pub fn first(self) -> u32 {
        matches!(self, Self::Cells | Self::MovesOut).into()
    }
}

/// How the output is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wording {
    /// The answer, or this where there is none.
    NumberOr(&'static str),
    /// `YES`, the answer and the path's initials; or `NO`.
    YesAndPath { any_path_is_right: bool },
    /// The distances, in the input's layout.
    Table,
    /// The count, then each size in rising order.
    RegionSizes,
    /// The count, then the largest size.
    LargestRegion,
}

#[derive(Debug, PartialEq)]
pub struct MazeRules {
    /// Where several symbols mean the same, the first is the one that is written.
    pub symbols: &'static [(&'static str, Symbol)],
    pub mechanics: Mechanics,
    pub moves: Moves,
    /// The budget where the input has no place for one.
    pub budget: u32,
    pub count: Count,
    pub wording: Wording,
}

impl Rules {
    pub fn by_id(id: &str) -> Result<&'static Self, InputError> {
        let found = RULES.iter().find(|rules| rules.id == id);
        found.ok_or_else(|| Cause::BadValue { name: "rules", value: id.into() }.into())
    }

    pub fn maze(&self) -> Option<&MazeRules> {
        match &self.kind {
            Kind::Maze(maze) => Some(maze),
            Kind::Puzzle { .. } => None,
        }
    }

    /// The error for an option or an edit that these rules have no use for.
    pub fn refuse(&self, name: &'static str) -> InputError {
        Cause::Inapplicable { name, rules: self.id }.into()
    }
}

impl Layout {
    /// What stands before the first cell, between cells, between rows and after the last cell.
    pub fn punctuation(self) -> [&'static str; 4] {
        match self {
            Self::Joined | Self::MapFile => ["", "", "\n", ""],
            Self::Spaced => ["", " ", "\n", ""],
            Self::Numbers => ["[[", ",", "],[", "]]"],
            Self::Strings => ["[\"", "", "\",\"", "\"]"],
            Self::Characters => ["[[\"", "\",\"", "\"],[\"", "\"]]"],
        }
    }

    pub fn is_array(self) -> bool {
        matches!(self, Self::Numbers | Self::Strings | Self::Characters)
    }
}

impl Form {
    pub fn has(&self, field: Field) -> bool {
        self.header.iter().any(|line| line.contains(&field))
    }

    /// Whether the input says what the budget is.
    pub fn has_budget(&self) -> bool {
        self.has(Field::Budget) || matches!(self.named, Some((_, Argument::Budget(_))))
    }
}

impl MazeRules {
    /// `symbols`, and the letters of keys and doors where the walker carries keys.
    pub fn alphabet(&self) -> Vec<(&'static str, Symbol)> {
        let mut alphabet = self.symbols.to_vec();
        if self.mechanics.carry == Carry::Keys {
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

    /// Whether the two give one answer on any board that both can read.
    pub fn asks_same_as(&self, other: &Self) -> bool {
        let gist = |it: &Self| {
            (it.symbols.first().map(|first| first.0), it.mechanics, it.moves, it.budget, it.count)
        };
        gist(self) == gist(other)
    }

    /// The kinds of cell that a board may hold.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (_, symbol) in self.alphabet() {
            match symbol {
                Symbol::Cell(cell) if !cells.contains(&cell) => cells.push(cell),
                _ => {}
            }
        }
        cells
    }

    pub fn text_of(&self, symbol: Symbol) -> Option<&'static str> {
        self.alphabet().into_iter().find(|&(_, known)| known == symbol).map(|(text, _)| text)
    }
}
