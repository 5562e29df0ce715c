//! Walks that pick things up.

use super::parts::*;

pub static RULES: &[MazeRules] = &[
    plain(
        "boj-1194",
        title("The Moon Is Waxing, Let's Go", "달이 차오른다, 가자."),
        Form::lines(ROWS_COLS, Joined),
        &[(".", OPEN), ("#", WALL), ("0", START), ("1", EXIT)],
        Mechanics { goal: Goal::AnyExit, extra: ExtraState::Keys, ..WALK },
        Count::Moves,
    )
    .judged(seconds(2), sides(1, 50).promising(&[AtLeastOne(Cell::EXIT)])),
    plain(
        "leetcode-864",
        title("Shortest Path to Get All Keys", "모든 열쇠를 얻는 최단 경로"),
        Form::array(Strings),
        &[(".", OPEN), ("#", WALL), ("@", START)],
        Mechanics { goal: Goal::AllKeys, extra: ExtraState::Keys, ..WALK },
        Count::Moves,
    )
    .judged(leetcode("shortestPathAllKeys", &["grid"]), sides(1, 30).promising(&[PairedKeys])),
    plain(
        "programmers-159993",
        title("Maze Escape", "미로 탈출"),
        Form::array(Strings),
        &[("O", OPEN), ("X", WALL), ("S", START), ("L", LEVER), ("E", GOAL)],
        Mechanics { extra: ExtraState::Lever, ..WALK },
        Count::Moves,
    )
    .judged(programmers(&["maps"]), sides(5, 100).promising(&[ExactlyOne(Cell::LEVER)])),
];
