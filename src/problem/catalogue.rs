//! Every rule set. The order breaks ties in detection, so a new one goes at the end.

use super::Field::{Budget, Cols, Floors, GoalCol, GoalRow, Rows, Side, StartCol, StartRow};
use super::Layout::{Characters, Joined, MapFile, Numbers, Spaced, Strings};
use super::{Argument, Count, Field, Form, Kind, Layout, MazeRules, Rules, Symbol, Wording};
use crate::grid::{Carry, Cell, Gait, Goal, Mechanics, Moves, Origin};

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

const WALK: Mechanics =
    Mechanics { origin: Origin::Start, goal: Goal::Cell, carry: Carry::Nothing, gait: Gait::Step };
const BREAK: Mechanics = Mechanics { carry: Carry::Breaks, ..WALK };
const ESCAPE: Mechanics = Mechanics { goal: Goal::Border, ..WALK };
const FLOOD: Mechanics = Mechanics { origin: Origin::Sources, goal: Goal::Everywhere, ..WALK };
const REGIONS: Mechanics = Mechanics { origin: Origin::Regions, ..FLOOD };

const fn text(header: Header, layout: Layout) -> Form {
    Form { header, layout, named: None }
}

const fn array(layout: Layout) -> Form {
    text(&[], layout)
}

const fn named(name: &'static str, layout: Layout, argument: Argument) -> Form {
    Form { named: Some((name, argument)), ..array(layout) }
}

/// Orthogonal moves, no budget, and -1 where there is no solution.
const fn plain(symbols: Symbols, mechanics: Mechanics, count: Count) -> MazeRules {
    let wording = Wording::NumberOr("-1");
    MazeRules { symbols, mechanics, moves: Moves::Orthogonal, budget: 0, count, wording }
}

const fn maze(id: &'static str, form: Form, rules: MazeRules) -> Rules {
    Rules { id, form, kind: Kind::Maze(rules) }
}

const fn puzzle(id: &'static str, layout: Layout, size: Option<(usize, usize)>) -> Rules {
    Rules { id, form: array(layout), kind: Kind::Puzzle { size } }
}

pub static RULES: &[Rules] = &[
    maze("boj-2178", text(ROWS_COLS, Joined), plain(ONE_IS_OPEN, WALK, Count::Cells)),
    maze("programmers-1844", array(Numbers), plain(ONE_IS_OPEN, WALK, Count::Cells)),
    maze(
        "leetcode-1091",
        array(Numbers),
        MazeRules { moves: Moves::King, ..plain(ZERO_IS_OPEN, WALK, Count::Cells) },
    ),
    maze(
        "cses-1193",
        text(ROWS_COLS, Joined),
        MazeRules {
            wording: Wording::YesAndPath { any_path_is_right: false },
            ..plain(&[(".", OPEN), ("#", WALL), ("A", START), ("B", GOAL)], WALK, Count::Moves)
        },
    ),
    maze(
        "atcoder-abc007-c",
        text(&[&[Rows, Cols], &[StartRow, StartCol], &[GoalRow, GoalCol]], Joined),
        plain(DOT_IS_OPEN, WALK, Count::Moves),
    ),
    maze(
        "leetcode-1926",
        named("maze", Characters, Argument::Start("entrance")),
        plain(
            &[(".", OPEN), ("+", WALL)],
            Mechanics { goal: Goal::OtherBorder, ..WALK },
            Count::Moves,
        ),
    ),
    maze(
        "programmers-169199",
        array(Strings),
        plain(
            &[(".", OPEN), ("D", WALL), ("R", START), ("G", GOAL)],
            Mechanics { gait: Gait::Slide, ..WALK },
            Count::Moves,
        ),
    ),
    maze("boj-7576", text(COLS_ROWS, Spaced), plain(ONE_IS_SOURCE, FLOOD, Count::Spread)),
    maze(
        "boj-7569",
        text(&[&[Cols, Rows, Floors]], Spaced),
        plain(ONE_IS_SOURCE, FLOOD, Count::Spread),
    ),
    maze(
        "leetcode-994",
        array(Numbers),
        plain(&[("1", OPEN), ("0", WALL), ("2", SOURCE)], FLOOD, Count::Spread),
    ),
    maze(
        "boj-14940",
        text(ROWS_COLS, Spaced),
        MazeRules {
            wording: Wording::Table,
            ..plain(
                &[("1", OPEN), ("0", WALL), ("2", START)],
                Mechanics { goal: Goal::Everywhere, ..WALK },
                Count::Farthest,
            )
        },
    ),
    maze(
        "leetcode-542",
        array(Numbers),
        MazeRules {
            wording: Wording::Table,
            ..plain(&[("1", OPEN), ("0", SOURCE)], FLOOD, Count::Farthest)
        },
    ),
    maze(
        "boj-2206",
        text(ROWS_COLS, Joined),
        MazeRules { budget: 1, ..plain(ZERO_IS_OPEN, BREAK, Count::Cells) },
    ),
    maze(
        "boj-14442",
        text(&[&[Rows, Cols, Budget]], Joined),
        plain(ZERO_IS_OPEN, BREAK, Count::Cells),
    ),
    maze(
        "leetcode-1293",
        named("grid", Numbers, Argument::Budget("k")),
        plain(ZERO_IS_OPEN, BREAK, Count::Moves),
    ),
    maze(
        "boj-1600",
        text(&[&[Budget], &[Cols, Rows]], Spaced),
        plain(ZERO_IS_OPEN, Mechanics { carry: Carry::Jumps, ..WALK }, Count::Moves),
    ),
    maze(
        "boj-1261",
        text(COLS_ROWS, Joined),
        plain(ZERO_IS_OPEN, Mechanics { gait: Gait::Dig, ..WALK }, Count::Walls),
    ),
    maze(
        "boj-4179",
        text(ROWS_COLS, Joined),
        MazeRules {
            wording: Wording::NumberOr("IMPOSSIBLE"),
            ..plain(
                &[(".", OPEN), ("#", WALL), ("J", START), ("F", HAZARD)],
                ESCAPE,
                Count::MovesOut,
            )
        },
    ),
    maze(
        "boj-3055",
        text(ROWS_COLS, Joined),
        MazeRules {
            wording: Wording::NumberOr("KAKTUS"),
            ..plain(
                &[(".", OPEN), ("X", WALL), ("S", START), ("D", GOAL), ("*", HAZARD)],
                WALK,
                Count::Moves,
            )
        },
    ),
    maze(
        "cses-1194",
        text(ROWS_COLS, Joined),
        MazeRules {
            wording: Wording::YesAndPath { any_path_is_right: true },
            ..plain(&[(".", OPEN), ("#", WALL), ("A", START), ("M", HAZARD)], ESCAPE, Count::Moves)
        },
    ),
    maze(
        "boj-1194",
        text(ROWS_COLS, Joined),
        plain(
            &[(".", OPEN), ("#", WALL), ("0", START), ("1", EXIT)],
            Mechanics { goal: Goal::AnyExit, carry: Carry::Keys, ..WALK },
            Count::Moves,
        ),
    ),
    maze(
        "leetcode-864",
        array(Strings),
        plain(
            &[(".", OPEN), ("#", WALL), ("@", START)],
            Mechanics { goal: Goal::AllKeys, carry: Carry::Keys, ..WALK },
            Count::Moves,
        ),
    ),
    maze(
        "programmers-159993",
        array(Strings),
        plain(
            &[("O", OPEN), ("X", WALL), ("S", START), ("L", LEVER), ("E", GOAL)],
            Mechanics { carry: Carry::Lever, ..WALK },
            Count::Moves,
        ),
    ),
    maze(
        "boj-2667",
        text(&[&[Side]], Joined),
        MazeRules { wording: Wording::RegionSizes, ..plain(ONE_IS_OPEN, REGIONS, Count::Regions) },
    ),
    maze(
        "boj-1926",
        text(ROWS_COLS, Spaced),
        MazeRules {
            wording: Wording::LargestRegion,
            ..plain(ONE_IS_OPEN, REGIONS, Count::Regions)
        },
    ),
    maze("cses-1192", text(ROWS_COLS, Joined), plain(DOT_IS_OPEN, REGIONS, Count::Regions)),
    puzzle("boj-1525", Spaced, Some((3, 3))),
    puzzle("leetcode-773", Numbers, Some((2, 3))),
    puzzle("tiles", Spaced, None),
    maze(
        "movingai",
        array(MapFile),
        MazeRules {
            moves: Moves::Octile,
            ..plain(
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
    ),
];
