//! Walks ahead of something that spreads.

use super::parts::*;

pub static RULES: &[MazeRules] = &[
    MazeRules {
        output: OutputFormat::NumberOr("IMPOSSIBLE"),
        ..plain(
            "boj-4179",
            title("Fire!", "불!"),
            Form::lines(ROWS_COLS, Joined),
            &[(".", OPEN), ("#", WALL), ("J", START), ("F", HAZARD)],
            ESCAPE,
            Count::MovesOut,
        )
        .judged(seconds(1), sides(1, 1000))
    },
    MazeRules {
        output: OutputFormat::NumberOr("KAKTUS"),
        ..plain(
            "boj-3055",
            title("Escape", "탈출"),
            Form::lines(ROWS_COLS, Joined),
            &[(".", OPEN), ("X", WALL), ("S", START), ("D", GOAL), ("*", HAZARD)],
            WALK,
            Count::Moves,
        )
        .judged(seconds(1), Bounds { searches: 100, ..sides(1, 50) })
    },
    MazeRules {
        output: OutputFormat::YesAndPath { any_path_is_right: true },
        ..plain(
            "cses-1194",
            title("Monsters", "괴물"),
            Form::lines(ROWS_COLS, Joined),
            &[(".", OPEN), ("#", WALL), ("A", START), ("M", HAZARD)],
            ESCAPE,
            Count::Moves,
        )
        .judged(seconds(1), sides(1, 1000))
    },
    MazeRules {
        output: OutputFormat::NumberOr("IMPOSSIBLE"),
        ..plain(
            "boj-5427",
            title("Fire", "불"),
            Form { cases: Cases::Counted, ..Form::lines(COLS_ROWS, Joined) },
            &[(".", OPEN), ("#", WALL), ("@", START), ("*", HAZARD)],
            ESCAPE,
            Count::MovesOut,
        )
        .judged(seconds(1), sides(1, 1000))
    },
];
