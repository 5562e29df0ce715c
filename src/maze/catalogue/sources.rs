//! Searches that spread until they have reached all that they can.

use super::parts::*;

pub static RULES: &[MazeRules] = &[
    plain(
        "boj-7576",
        title("Tomatoes", "토마토"),
        Form::lines(COLS_ROWS, Spaced),
        SOURCES_AND_WALLS,
        FLOOD,
        Count::Spread,
    ),
    plain(
        "boj-7569",
        title("Tomatoes in 3D", "토마토"),
        Form::lines(&[&[Cols, Rows, Floors]], Spaced),
        SOURCES_AND_WALLS,
        FLOOD,
        Count::Spread,
    ),
    plain(
        "leetcode-994",
        title("Rotting Oranges", "썩는 오렌지"),
        Form::array(Numbers),
        &[("1", OPEN), ("0", WALL), ("2", SOURCE)],
        FLOOD,
        Count::Spread,
    ),
    MazeRules {
        wording: Wording::Table,
        ..plain(
            "boj-14940",
            title("Easy Shortest Distance", "쉬운 최단거리"),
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
            title("01 Matrix", "01 행렬"),
            Form { variable: Some("mat"), ..Form::array(Numbers) },
            &[("1", OPEN), ("0", SOURCE)],
            FLOOD,
            Count::Farthest,
        )
    },
    MazeRules {
        zero_is_failure: true,
        ..plain(
            "leetcode-1162",
            title("As Far from Land as Possible", "육지에서 가장 먼 바다"),
            Form { is_square: true, ..Form::array(Numbers) }.last_resort(),
            ONE_IS_SOURCE,
            FLOOD,
            Count::Farthest,
        )
    },
    MazeRules {
        moves: Moves::King,
        ..plain(
            "boj-17086",
            title("Baby Shark 2", "아기 상어 2"),
            Form::lines(ROWS_COLS, Spaced).last_resort(),
            ONE_IS_SOURCE,
            FLOOD,
            Count::Farthest,
        )
    },
    MazeRules {
        passes: Some(Passes::Bridge),
        ..plain(
            "leetcode-934",
            title("Shortest Bridge", "가장 짧은 다리"),
            Form { is_square: true, ..Form::array(Numbers) }.last_resort(),
            ONE_IS_SOURCE,
            FLOOD,
            Count::Bridge,
        )
    },
    MazeRules {
        passes: Some(Passes::Bridge),
        ..plain(
            "boj-2146",
            title("Building a Bridge", "다리 만들기"),
            Form::lines(SIDE, Spaced).last_resort(),
            ONE_IS_SOURCE,
            FLOOD,
            Count::Bridge,
        )
    },
];
