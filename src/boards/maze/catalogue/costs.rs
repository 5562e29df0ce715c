//! Walks that may break walls or jump a few times, and walks on which cells have a cost.

use super::parts::*;

pub static RULES: &[MazeRules] = &[
    MazeRules {
        budget: 1,
        ..plain(
            "boj-2206",
            title("Break a Wall and Move", "벽 부수고 이동하기"),
            Form::lines(ROWS_COLS, Joined),
            ZERO_IS_OPEN,
            BREAK,
            Count::Cells,
        )
        .judged(seconds(2), sides(1, 1000).promising(OPEN_ENDS))
    },
    plain(
        "boj-14442",
        title("Break Walls and Move 2", "벽 부수고 이동하기 2"),
        Form::lines(&[&[Rows, Cols, Budget]], Joined),
        ZERO_IS_OPEN,
        BREAK,
        Count::Cells,
    )
    .judged(seconds(2), Bounds { budget: (1, 10), ..sides(1, 1000).promising(OPEN_ENDS) }),
    plain(
        "leetcode-1293",
        title(
            "Shortest Path in a Grid with Obstacles Elimination",
            "장애물을 없애며 가는 최단 경로",
        ),
        Form { named: Some(("grid", Argument::Budget("k"))), ..Form::array(Numbers) },
        ZERO_IS_OPEN,
        BREAK,
        Count::Moves,
    )
    .judged(
        leetcode("shortestPath", &["grid", "k"]),
        Bounds {
            budget: (1, 1600),
            ..sides(1, 40).promising(&[OpenStart, OpenGoal, BudgetWithinCells])
        },
    ),
    plain(
        "boj-1600",
        title("The Monkey Who Wants to Be a Horse", "말이 되고픈 원숭이"),
        Form::lines(&[&[Budget], &[Cols, Rows]], Spaced),
        ZERO_IS_OPEN,
        Mechanics { extra: ExtraState::Jumps, ..WALK },
        Count::Moves,
    )
    .judged(seconds(2), Bounds { budget: (0, 30), ..sides(1, 200).promising(OPEN_ENDS) }),
    plain(
        "boj-1261",
        title("Algospot", "알고스팟"),
        Form::lines(COLS_ROWS, Joined),
        ZERO_IS_OPEN,
        DIG,
        Count::Walls,
    )
    .judged(seconds(1), sides(1, 100).promising(OPEN_ENDS)),
    // The judge leaves a wall under the start open to doubt, so no test has one.
    MazeRules {
        budget: 1,
        ..plain(
            "boj-14923",
            title("Maze Escape", "미로 탈출"),
            Form::lines(&[&[Rows, Cols], &[StartRow, StartCol], &[GoalRow, GoalCol]], Spaced),
            ZERO_IS_OPEN,
            Mechanics { ends_may_be_walls: true, ..BREAK },
            Count::Moves,
        )
        .judged(seconds(1), sides(2, 1000).promising(&[OpenStart, DistinctEnds]))
    },
    plain(
        "boj-2665",
        title("Making a Maze", "미로만들기"),
        Form::lines(SIDE, Joined),
        ONE_IS_OPEN,
        DIG,
        Count::Walls,
    )
    .judged(seconds(1), sides(1, 50).promising(OPEN_ENDS)),
    MazeRules {
        max_level: Some(9),
        case_label: Some("Problem"),
        ..plain(
            "boj-4485",
            title("The One in Green Is Zelda, Right?", "녹색 옷 입은 애가 젤다지?"),
            Form { cases: Cases::UntilZeros, ..Form::lines(SIDE, Spaced) },
            &[],
            Mechanics { style: MoveStyle::Pay, ..WALK },
            Count::Cost,
        )
        .drawn_as(Scenery::Costs)
        .judged(seconds(1), sides(2, 125))
    },
];
