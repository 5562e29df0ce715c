//! The words that the catalogue's entries are written in.

pub use crate::boards::maze::bounds::Promise::*;
pub use crate::boards::maze::bounds::{Bounds, sides};
pub use crate::boards::maze::{
    Cell, ExtraState, Goal, MazeRules, Mechanics, MoveStyle, OutputFormat, Passes, Scenery,
};
pub use crate::boards::{Judge, Moves, Title, leetcode, programmers, seconds, title};
pub use crate::search::engine::Count;
pub use crate::text::Field::{
    Budget, Cols, Floors, GoalCol, GoalRow, Listed, Rows, Side, StartCol, StartRow,
};
pub use crate::text::Layout::{
    Characters, ColRowList, HeaderOnly, Joined, MapFile, Numbers, Rectangles, RowColList, Spaced,
    Strings,
};
pub use crate::text::{Argument, Cases, Form};

use crate::boards::maze::{Promise, Symbol};
use crate::text::Field;

pub const OPEN: Symbol = Symbol::Cell(Cell::OPEN);
pub const WALL: Symbol = Symbol::Cell(Cell::WALL);
pub const SOURCE: Symbol = Symbol::Cell(Cell::SOURCE);
pub const HAZARD: Symbol = Symbol::Cell(Cell::HAZARD);
pub const EXIT: Symbol = Symbol::Cell(Cell::EXIT);
pub const LEVER: Symbol = Symbol::Cell(Cell::LEVER);
pub const WATER: Symbol = Symbol::Cell(Cell::WATER);
pub const RED: Symbol = Symbol::Cell(Cell::RED);
pub const GREEN: Symbol = Symbol::Cell(Cell::GREEN);
pub const BLUE: Symbol = Symbol::Cell(Cell::BLUE);
pub const START: Symbol = Symbol::Start;
pub const GOAL: Symbol = Symbol::Goal;

type Symbols = &'static [(&'static str, Symbol)];
pub const ONE_IS_OPEN: Symbols = &[("1", OPEN), ("0", WALL)];
pub const ZERO_IS_OPEN: Symbols = &[("0", OPEN), ("1", WALL)];
pub const DOT_IS_OPEN: Symbols = &[(".", OPEN), ("#", WALL)];
pub const ONE_IS_SOURCE: Symbols = &[("0", OPEN), ("1", SOURCE)];
pub const SOURCES_AND_WALLS: Symbols = &[("0", OPEN), ("1", SOURCE), ("-1", WALL)];

type Header = &'static [&'static [Field]];
pub const ROWS_COLS: Header = &[&[Rows, Cols]];
pub const COLS_ROWS: Header = &[&[Cols, Rows]];
pub const SIDE: Header = &[&[Side]];

pub const WALK: Mechanics = Mechanics::WALK;
pub const BREAK: Mechanics = Mechanics { extra: ExtraState::Breaks, ..WALK };
pub const DIG: Mechanics = Mechanics { style: MoveStyle::Dig, ..WALK };
pub const ESCAPE: Mechanics = Mechanics { goal: Goal::Border, ..WALK };
pub const FLOOD: Mechanics = Mechanics::FLOOD;
pub const REGIONS: Mechanics = Mechanics::REGIONS;

pub const OPEN_ENDS: &[Promise] = &[OpenStart, OpenGoal];

/// One search with orthogonal moves and no budget, which prints its answer or -1.
pub const fn plain(
    id: &'static str,
    title: Title,
    form: Form,
    symbols: Symbols,
    mechanics: Mechanics,
    count: Count,
) -> MazeRules {
    MazeRules {
        id,
        title,
        form,
        symbols,
        max_level: None,
        mechanics,
        moves: Moves::Orthogonal,
        budget: 0,
        passes: None,
        count,
        zero_is_failure: false,
        output: OutputFormat::NumberOr("-1"),
        case_label: None,
        scenery: Scenery::Walls,
        has_program: false,
        judge: None,
        bounds: sides(1, 100).promising(OPEN_ENDS),
    }
}

impl MazeRules {
    pub(super) const fn judged(self, judge: Judge, bounds: Bounds) -> Self {
        Self { judge: Some(judge), bounds, ..self }
    }

    pub(super) const fn drawn_as(self, scenery: Scenery) -> Self {
        Self { scenery, ..self }
    }

    pub(super) const fn with_program(self) -> Self {
        Self { has_program: true, ..self }
    }
}
