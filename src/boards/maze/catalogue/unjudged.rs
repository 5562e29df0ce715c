//! The rule sets that belong to no judge.

use super::parts::*;

pub static RULES: &[MazeRules] = &[
    MazeRules {
        moves: Moves::Octile,
        ..plain(
            "movingai",
            title("MovingAI map", "MovingAI 지도"),
            Form::array(MapFile),
            &[
                (".", OPEN),
                ("G", OPEN),
                ("S", OPEN),
                ("@", WALL),
                ("O", WALL),
                ("T", WALL),
                ("W", WATER),
            ],
            WALK,
            Count::Moves,
        )
    },
    // Each maze has a `Description`, which stands in for these symbols and this count.
    plain(
        "maze",
        title("Any maze", "일반 미로"),
        Form::array(Joined),
        DOT_IS_OPEN,
        WALK,
        Count::Moves,
    ),
];
