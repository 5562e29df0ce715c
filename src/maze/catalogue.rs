//! Every maze's rule set. The order breaks ties in detection, so a new one goes at the end.

use super::{Cell, ExtraState, Goal, MazeRules, Mechanics, MoveStyle, Origin, Symbol, Wording};
use crate::engine::Count;
use crate::kind::Moves;
use crate::text::Field::{Budget, Cols, Floors, GoalCol, GoalRow, Rows, Side, StartCol, StartRow};
use crate::text::Layout::{Characters, Joined, MapFile, Numbers, Spaced, Strings};
use crate::text::{Argument, Field, Form, Layout};

const OPEN: Symbol = Symbol::Cell(Cell::OPEN);
const WALL: Symbol = Symbol::Cell(Cell::WALL);
const SOURCE: Symbol = Symbol::Cell(Cell::SOURCE);
const HAZARD: Symbol = Symbol::Cell(Cell::HAZARD);
const EXIT: Symbol = Symbol::Cell(Cell::EXIT);
const LEVER: Symbol = Symbol::Cell(Cell::LEVER);
const START: Symbol = Symbol::Start;
const GOAL: Symbol = Symbol::Goal;

type Symbols = &'static [(&'static str, Symbol)];
const ONE_IS_OPEN: Symbols = &[("1", OPEN), ("0", WALL)];
const ZERO_IS_OPEN: Symbols = &[("0", OPEN), ("1", WALL)];
const DOT_IS_OPEN: Symbols = &[(".", OPEN), ("#", WALL)];
const ONE_IS_SOURCE: Symbols = &[("0", OPEN), ("1", SOURCE), ("-1", WALL)];

type Header = &'static [&'static [Field]];
const ROWS_COLS: Header = &[&[Rows, Cols]];
const COLS_ROWS: Header = &[&[Cols, Rows]];

const WALK: Mechanics = Mechanics {
    origin: Origin::Start,
    goal: Goal::Cell,
    extra: ExtraState::Nothing,
    style: MoveStyle::Step,
};
const BREAK: Mechanics = Mechanics { extra: ExtraState::Breaks, ..WALK };
const ESCAPE: Mechanics = Mechanics { goal: Goal::Border, ..WALK };
const FLOOD: Mechanics = Mechanics { origin: Origin::Sources, goal: Goal::Everywhere, ..WALK };
const REGIONS: Mechanics = Mechanics { origin: Origin::Regions, ..FLOOD };

const fn named(name: &'static str, layout: Layout, argument: Argument) -> Form {
    Form { named: Some((name, argument)), ..Form::array(layout) }
}

/// Orthogonal moves, no budget, and -1 where there is no solution.
const fn plain(
    id: &'static str,
    form: Form,
    symbols: Symbols,
    mechanics: Mechanics,
    count: Count,
) -> MazeRules {
    let wording = Wording::NumberOr("-1");
    MazeRules { id, form, symbols, mechanics, moves: Moves::Orthogonal, budget: 0, count, wording }
}

pub static RULES: &[MazeRules] = &[
    plain("boj-2178", Form::lines(ROWS_COLS, Joined), ONE_IS_OPEN, WALK, Count::Cells),
    plain("programmers-1844", Form::array(Numbers), ONE_IS_OPEN, WALK, Count::Cells),
    MazeRules {
        moves: Moves::King,
        ..plain("leetcode-1091", Form::array(Numbers), ZERO_IS_OPEN, WALK, Count::Cells)
    },
    MazeRules {
        wording: Wording::YesAndPath { any_path_is_right: false },
        ..plain(
            "cses-1193",
            Form::lines(ROWS_COLS, Joined),
            &[(".", OPEN), ("#", WALL), ("A", START), ("B", GOAL)],
            WALK,
            Count::Moves,
        )
    },
    plain(
        "atcoder-abc007-c",
        Form::lines(&[&[Rows, Cols], &[StartRow, StartCol], &[GoalRow, GoalCol]], Joined),
        DOT_IS_OPEN,
        WALK,
        Count::Moves,
    ),
    plain(
        "leetcode-1926",
        named("maze", Characters, Argument::Start("entrance")),
        &[(".", OPEN), ("+", WALL)],
        Mechanics { goal: Goal::OtherBorder, ..WALK },
        Count::Moves,
    ),
    plain(
        "programmers-169199",
        Form::array(Strings),
        &[(".", OPEN), ("D", WALL), ("R", START), ("G", GOAL)],
        Mechanics { style: MoveStyle::Slide, ..WALK },
        Count::Moves,
    ),
    plain("boj-7576", Form::lines(COLS_ROWS, Spaced), ONE_IS_SOURCE, FLOOD, Count::Spread),
    plain(
        "boj-7569",
        Form::lines(&[&[Cols, Rows, Floors]], Spaced),
        ONE_IS_SOURCE,
        FLOOD,
        Count::Spread,
    ),
    plain(
        "leetcode-994",
        Form::array(Numbers),
        &[("1", OPEN), ("0", WALL), ("2", SOURCE)],
        FLOOD,
        Count::Spread,
    ),
    MazeRules {
        wording: Wording::Table,
        ..plain(
            "boj-14940",
            Form::lines(ROWS_COLS, Spaced),
            &[("1", OPEN), ("0", WALL), ("2", START)],
            Mechanics { goal: Goal::Everywhere, ..WALK },
            Count::Farthest,
        )
    },
    MazeRules {
        wording: Wording::Table,
        ..plain(
            "leetcode-542",
            Form::array(Numbers),
            &[("1", OPEN), ("0", SOURCE)],
            FLOOD,
            Count::Farthest,
        )
    },
    MazeRules {
        budget: 1,
        ..plain("boj-2206", Form::lines(ROWS_COLS, Joined), ZERO_IS_OPEN, BREAK, Count::Cells)
    },
    plain(
        "boj-14442",
        Form::lines(&[&[Rows, Cols, Budget]], Joined),
        ZERO_IS_OPEN,
        BREAK,
        Count::Cells,
    ),
    plain(
        "leetcode-1293",
        named("grid", Numbers, Argument::Budget("k")),
        ZERO_IS_OPEN,
        BREAK,
        Count::Moves,
    ),
    plain(
        "boj-1600",
        Form::lines(&[&[Budget], &[Cols, Rows]], Spaced),
        ZERO_IS_OPEN,
        Mechanics { extra: ExtraState::Jumps, ..WALK },
        Count::Moves,
    ),
    plain(
        "boj-1261",
        Form::lines(COLS_ROWS, Joined),
        ZERO_IS_OPEN,
        Mechanics { style: MoveStyle::Dig, ..WALK },
        Count::Walls,
    ),
    MazeRules {
        wording: Wording::NumberOr("IMPOSSIBLE"),
        ..plain(
            "boj-4179",
            Form::lines(ROWS_COLS, Joined),
            &[(".", OPEN), ("#", WALL), ("J", START), ("F", HAZARD)],
            ESCAPE,
            Count::MovesOut,
        )
    },
    MazeRules {
        wording: Wording::NumberOr("KAKTUS"),
        ..plain(
            "boj-3055",
            Form::lines(ROWS_COLS, Joined),
            &[(".", OPEN), ("X", WALL), ("S", START), ("D", GOAL), ("*", HAZARD)],
            WALK,
            Count::Moves,
        )
    },
    MazeRules {
        wording: Wording::YesAndPath { any_path_is_right: true },
        ..plain(
            "cses-1194",
            Form::lines(ROWS_COLS, Joined),
            &[(".", OPEN), ("#", WALL), ("A", START), ("M", HAZARD)],
            ESCAPE,
            Count::Moves,
        )
    },
    plain(
        "boj-1194",
        Form::lines(ROWS_COLS, Joined),
        &[(".", OPEN), ("#", WALL), ("0", START), ("1", EXIT)],
        Mechanics { goal: Goal::AnyExit, extra: ExtraState::Keys, ..WALK },
        Count::Moves,
    ),
    plain(
        "leetcode-864",
        Form::array(Strings),
        &[(".", OPEN), ("#", WALL), ("@", START)],
        Mechanics { goal: Goal::AllKeys, extra: ExtraState::Keys, ..WALK },
        Count::Moves,
    ),
    plain(
        "programmers-159993",
        Form::array(Strings),
        &[("O", OPEN), ("X", WALL), ("S", START), ("L", LEVER), ("E", GOAL)],
        Mechanics { extra: ExtraState::Lever, ..WALK },
        Count::Moves,
    ),
    MazeRules {
        wording: Wording::RegionSizes,
        ..plain("boj-2667", Form::lines(&[&[Side]], Joined), ONE_IS_OPEN, REGIONS, Count::Regions)
    },
    MazeRules {
        wording: Wording::LargestRegion,
        ..plain("boj-1926", Form::lines(ROWS_COLS, Spaced), ONE_IS_OPEN, REGIONS, Count::Regions)
    },
    plain("cses-1192", Form::lines(ROWS_COLS, Joined), DOT_IS_OPEN, REGIONS, Count::Regions),
    MazeRules {
        moves: Moves::Octile,
        ..plain(
            "movingai",
            Form::array(MapFile),
            &[
                (".", OPEN),
                ("G", OPEN),
                ("S", OPEN),
                ("@", WALL),
                ("O", WALL),
                ("T", WALL),
                ("W", WALL),
            ],
            WALK,
            Count::Moves,
        )
    },
];
