//! Counting and measuring regions.

use super::parts::*;

pub static RULES: &[MazeRules] = &[
    MazeRules {
        output: OutputFormat::RegionSizes { separator: "\n" },
        ..plain(
            "boj-2667",
            title("Numbering Housing Complexes", "단지번호붙이기"),
            Form::lines(SIDE, Joined),
            ONE_IS_OPEN,
            REGIONS,
            Count::Regions,
        )
        .judged(seconds(1), sides(5, 25))
    },
    MazeRules {
        output: OutputFormat::LargestRegion,
        ..plain(
            "boj-1926",
            title("Pictures", "그림"),
            Form::lines(ROWS_COLS, Spaced),
            ONE_IS_OPEN,
            REGIONS,
            Count::Regions,
        )
        .judged(seconds(2), sides(1, 500))
    },
    plain(
        "cses-1192",
        title("Counting Rooms", "방 세기"),
        Form::lines(ROWS_COLS, Joined),
        DOT_IS_OPEN,
        REGIONS,
        Count::Regions,
    )
    .judged(seconds(1), sides(1, 1000)),
    plain(
        "leetcode-200",
        title("Number of Islands", "섬의 개수"),
        Form { variable: Some("grid"), ..Form::array(Characters) },
        ONE_IS_OPEN,
        REGIONS,
        Count::Regions,
    )
    .drawn_as(Scenery::Islands)
    .judged(leetcode("numIslands", &["grid"]), sides(1, 300)),
    plain(
        "leetcode-695",
        title("Max Area of Island", "가장 큰 섬의 넓이"),
        Form::array(Numbers),
        ONE_IS_OPEN,
        REGIONS,
        Count::Largest,
    )
    .drawn_as(Scenery::Islands)
    .judged(leetcode("maxAreaOfIsland", &["grid"]), sides(1, 50)),
    plain(
        "boj-1012",
        title("Organic Cabbage", "유기농 배추"),
        Form {
            cases: Cases::Counted,
            origin: 0,
            ..Form::lines(&[&[Cols, Rows, Listed]], ColRowList)
        },
        ONE_IS_OPEN,
        REGIONS,
        Count::Regions,
    )
    .drawn_as(Scenery::Listed)
    .judged(seconds(1), sides(1, 50).promising(&[AtLeastOne(Cell::OPEN)])),
    plain(
        "boj-1743",
        title("Avoiding Food Waste", "음식물 피하기"),
        Form::lines(&[&[Rows, Cols, Listed]], RowColList),
        ONE_IS_OPEN,
        REGIONS,
        Count::Largest,
    )
    .drawn_as(Scenery::Listed)
    .judged(seconds(2), sides(1, 100).promising(&[AtLeastOne(Cell::OPEN)])),
    MazeRules {
        output: OutputFormat::RegionSizes { separator: " " },
        ..plain(
            "boj-2583",
            title("Finding Areas", "영역 구하기"),
            Form { origin: 0, ..Form::lines(&[&[Rows, Cols, Listed]], Rectangles) },
            ONE_IS_OPEN,
            REGIONS,
            Count::Regions,
        )
        .drawn_as(Scenery::Covered)
        .judged(
            seconds(1),
            sides(1, 100).promising(&[
                AtLeastOne(Cell::OPEN),
                AtLeastOne(Cell::WALL),
                MaxRectangles(100),
            ]),
        )
    },
    MazeRules {
        moves: Moves::King,
        ..plain(
            "boj-4963",
            title("Counting Islands", "섬의 개수"),
            Form { cases: Cases::UntilZeros, ..Form::lines(COLS_ROWS, Spaced) },
            ONE_IS_OPEN,
            REGIONS,
            Count::Regions,
        )
        .drawn_as(Scenery::Islands)
        .judged(seconds(1), sides(1, 50))
    },
    MazeRules {
        passes: Some(Passes::Colours),
        output: OutputFormat::EachPass,
        ..plain(
            "boj-10026",
            title("Red-Green Colour Blindness", "적록색약"),
            Form::lines(SIDE, Joined),
            &[("R", RED), ("G", GREEN), ("B", BLUE)],
            REGIONS,
            Count::Regions,
        )
        .drawn_as(Scenery::Colours)
        .judged(seconds(1), sides(1, 100))
    },
    MazeRules {
        passes: Some(Passes::WaterLevels),
        max_level: Some(100),
        ..plain(
            "boj-2468",
            title("Safe Areas", "안전 영역"),
            Form::lines(SIDE, Spaced),
            &[],
            REGIONS,
            Count::MostRegions,
        )
        .drawn_as(Scenery::Heights)
        .judged(seconds(1), Bounds { min_level: 1, ..sides(2, 100) })
    },
];
