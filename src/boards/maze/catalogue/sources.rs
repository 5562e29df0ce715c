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
    )
    .judged(seconds(1), sides(2, 1000).promising(&[NotAllWalls])),
    plain(
        "boj-7569",
        title("Tomatoes in 3D", "토마토"),
        Form::lines(&[&[Cols, Rows, Floors]], Spaced),
        SOURCES_AND_WALLS,
        FLOOD,
        Count::Spread,
    )
    .judged(seconds(1), Bounds { max_floors: 100, ..sides(2, 100).promising(&[NotAllWalls]) }),
    plain(
        "leetcode-994",
        title("Rotting Oranges", "썩는 오렌지"),
        Form::array(Numbers),
        &[("1", OPEN), ("0", WALL), ("2", SOURCE)],
        FLOOD,
        Count::Spread,
    )
    .judged(leetcode("orangesRotting", &["grid"]), sides(1, 10)),
    MazeRules {
        output: OutputFormat::Table,
        ..plain(
            "boj-14940",
            title("Easy Shortest Distance", "쉬운 최단거리"),
            Form::lines(ROWS_COLS, Spaced),
            &[("1", OPEN), ("0", WALL), ("2", START)],
            Mechanics { goal: Goal::Everywhere, ..WALK },
            Count::Farthest,
        )
        .judged(seconds(1), sides(2, 1000))
    },
    MazeRules {
        output: OutputFormat::Table,
        ..plain(
            "leetcode-542",
            title("01 Matrix", "01 행렬"),
            Form { variable: Some("mat"), ..Form::array(Numbers) },
            &[("1", OPEN), ("0", SOURCE)],
            FLOOD,
            Count::Farthest,
        )
        .judged(
            leetcode("updateMatrix", &["mat"]),
            Bounds { max_cells: 10_000, ..sides(1, 10_000).promising(&[AtLeastOne(Cell::SOURCE)]) },
        )
    },
    MazeRules {
        zero_is_failure: true,
        ..plain(
            "leetcode-1162",
            title("As Far from Land as Possible", "육지에서 가장 먼 바다"),
            Form { is_square: true, ..Form::array(Numbers) },
            ONE_IS_SOURCE,
            FLOOD,
            Count::Farthest,
        )
        .drawn_as(Scenery::Shores)
        .judged(leetcode("maxDistance", &["grid"]), sides(1, 100))
    },
    MazeRules {
        moves: Moves::King,
        ..plain(
            "boj-17086",
            title("Baby Shark 2", "아기 상어 2"),
            Form::lines(ROWS_COLS, Spaced),
            ONE_IS_SOURCE,
            FLOOD,
            Count::Farthest,
        )
        .judged(
            seconds(2),
            Bounds {
                searches: 1000,
                ..sides(2, 50).promising(&[AtLeastOne(Cell::OPEN), AtLeastOne(Cell::SOURCE)])
            },
        )
    },
    MazeRules {
        passes: Some(Passes::Bridge),
        ..plain(
            "leetcode-934",
            title("Shortest Bridge", "가장 짧은 다리"),
            Form { is_square: true, ..Form::array(Numbers) },
            ONE_IS_SOURCE,
            FLOOD,
            Count::Bridge,
        )
        .drawn_as(Scenery::Shores)
        .judged(leetcode("shortestBridge", &["grid"]), sides(2, 100).promising(&[TwoIslands]))
    },
    MazeRules {
        passes: Some(Passes::Bridge),
        ..plain(
            "boj-2146",
            title("Building a Bridge", "다리 만들기"),
            Form::lines(SIDE, Spaced),
            ONE_IS_SOURCE,
            FLOOD,
            Count::Bridge,
        )
        .drawn_as(Scenery::Shores)
        .judged(seconds(2), Bounds { searches: 200, ..sides(1, 100).promising(&[SeveralIslands]) })
    },
];
