//! One walker, with only walls in the way.

use super::parts::*;

pub static RULES: &[MazeRules] = &[
    plain(
        "boj-2178",
        title("Maze Search", "미로 탐색"),
        Form::lines(ROWS_COLS, Joined),
        ONE_IS_OPEN,
        WALK,
        Count::Cells,
    )
    .with_program()
    .judged(seconds(1), sides(2, 100).promising(&[OpenStart, OpenGoal, HasPath])),
    plain(
        "programmers-1844",
        title("Game Map Shortest Path", "게임 맵 최단거리"),
        Form::array(Numbers),
        ONE_IS_OPEN,
        WALK,
        Count::Cells,
    )
    .judged(programmers(&["maps"]), sides(1, 100).promising(&[OpenStart, OpenGoal, DistinctEnds])),
    MazeRules {
        moves: Moves::King,
        ..plain(
            "leetcode-1091",
            title("Shortest Path in Binary Matrix", "이진 행렬의 최단 경로"),
            Form { is_square: true, ..Form::array(Numbers) },
            ZERO_IS_OPEN,
            WALK,
            Count::Cells,
        )
        .judged(leetcode("shortestPathBinaryMatrix", &["grid"]), sides(1, 100))
    },
    MazeRules {
        output: OutputFormat::YesAndPath { any_path_is_right: false },
        ..plain(
            "cses-1193",
            title("Labyrinth", "미궁"),
            Form::lines(ROWS_COLS, Joined),
            &[(".", OPEN), ("#", WALL), ("A", START), ("B", GOAL)],
            WALK,
            Count::Moves,
        )
        .judged(seconds(1), sides(1, 1000))
    },
    plain(
        "atcoder-abc007-c",
        Title {
            original: Some("幅優先探索"), ..title("Breadth-First Search", "너비 우선 탐색")
        },
        Form::lines(&[&[Rows, Cols], &[StartRow, StartCol], &[GoalRow, GoalCol]], Joined),
        DOT_IS_OPEN,
        WALK,
        Count::Moves,
    )
    .judged(
        seconds(2),
        sides(1, 50).promising(&[WalledBorder, OpenStart, OpenGoal, DistinctEnds, HasPath]),
    ),
    plain(
        "leetcode-1926",
        title("Nearest Exit from Entrance in Maze", "미로 입구에서 가장 가까운 출구"),
        Form { named: Some(("maze", Argument::Start("entrance"))), ..Form::array(Characters) },
        &[(".", OPEN), ("+", WALL)],
        Mechanics { goal: Goal::OtherBorder, ..WALK },
        Count::Moves,
    )
    .judged(leetcode("nearestExit", &["maze", "entrance"]), sides(1, 100).promising(&[OpenStart])),
    plain(
        "programmers-169199",
        title("Ricochet Robot", "리코쳇 로봇"),
        Form::array(Strings),
        &[(".", OPEN), ("D", WALL), ("R", START), ("G", GOAL)],
        Mechanics { style: MoveStyle::Slide, ..WALK },
        Count::Moves,
    )
    .judged(programmers(&["board"]), sides(3, 100)),
    plain(
        "atcoder-abc088-d",
        title("Grid Repainting", "격자 다시 칠하기"),
        Form::lines(ROWS_COLS, Joined),
        DOT_IS_OPEN,
        WALK,
        Count::Spare,
    )
    .judged(Judge { seconds: None, function: None }, sides(2, 50).promising(OPEN_ENDS)),
    MazeRules {
        moves: Moves::Knight,
        ..plain(
            "boj-7562",
            title("Knight Moves", "나이트의 이동"),
            Form {
                cases: Cases::Counted,
                origin: 0,
                ..Form::lines(&[&[Side], &[StartRow, StartCol], &[GoalRow, GoalCol]], HeaderOnly)
            },
            &[(".", OPEN)],
            WALK,
            Count::Moves,
        )
        .drawn_as(Scenery::Chessboard)
        .judged(seconds(1), sides(4, 300))
    },
    MazeRules {
        output: OutputFormat::Sentence {
            before: "Escaped in ",
            after: " minute(s).",
            failure: "Trapped!",
        },
        ..plain(
            "boj-6593",
            title("Sangbeom Building", "상범 빌딩"),
            Form {
                cases: Cases::UntilZeros,
                has_floor_gaps: true,
                ..Form::lines(&[&[Floors, Rows, Cols]], Joined)
            },
            &[(".", OPEN), ("#", WALL), ("S", START), ("E", GOAL)],
            WALK,
            Count::Moves,
        )
        .judged(seconds(1), Bounds { max_floors: 30, ..sides(1, 30) })
    },
];
