//! What only the page asks of the reader.

use crate::boards::maze::{GivenRoles, Meaning, Role};
use crate::boards::{Problem, Rules};
use crate::read::{Choice, has_clear_walls, read, read_described, symbols_of};
use crate::search::engine::Count;
use crate::solve::Input;
use serde_json::json;

const MAZE: &str = "4 6\n101111\n101010\n101011\n111011";

#[test]
fn preferred_rules_stay_only_for_a_text_that_their_judge_could_give() {
    for (preferred, text, expected) in [
        ("boj-1261", "3 3\n011\n111\n110", "boj-1261"),
        ("boj-1926", "2 2\n1 0\n1 1", "boj-1926"),
        ("boj-13549", "5 17", "boj-13549"),
        ("boj-1697", "10 11", "boj-1697"),
        ("tiles", "1 0 3\n4 2 5\n7 8 6", "tiles"),
        ("maze", "[[0,0],[1,0]]", "maze"),
        ("maze", MAZE, "boj-2178"),
        ("boj-2206", MAZE, "boj-2178"),
        ("boj-7576", MAZE, "boj-2178"),
        ("boj-1926", "110\n011", "boj-2178"),
        ("leetcode-994", "[[1,0],[1,1]]", "leetcode-994"),
        ("boj-7576", "3 3\n1 0 0\n0 0 0\n0 0 1", "boj-7576"),
        ("leetcode-934", "[[1,0],[1,1]]", "programmers-1844"),
        ("leetcode-695", "maps = [[1,0],[1,1]]", "programmers-1844"),
        ("programmers-1844", "mat = [[1,0],[1,1]]", "leetcode-542"),
        ("leetcode-1091", "grid = [[0,1],[1,0]], k = 1", "leetcode-1293"),
        ("boj-1525", "1 2\n0 3", "tiles"),
    ] {
        let reading = read(text, Choice::Prefer(Rules::by_id(preferred).unwrap())).unwrap();
        assert_eq!(reading.input.rules().id(), expected, "{preferred}: {text}");
    }
}

#[test]
fn rivals_are_the_judges_who_could_give_the_same_text() {
    for (text, rivals, is_certain) in [
        (MAZE, &[][..], true),
        ("2 3\nA.#\n..B", &[], true),
        ("mat = [[0,1],[1,1]]", &[], true),
        ("maps = [[1,0],[1,1]]", &[], true),
        ("[[1,0],[1,1]]", &["leetcode-542", "leetcode-1162", "leetcode-695"], false),
        (
            "[[1,0],[0,1]]",
            &["leetcode-542", "leetcode-1162", "leetcode-934", "leetcode-695"],
            false,
        ),
        (&format!("101 101\n{}", ("0".repeat(101) + "\n").repeat(101)), &[], true),
        ("101\n111", &[], false),
        ("#S#\n#E#", &[], false),
        ("5 5\n#####\n....#\n###.#\n#....\n#####", &["maze"], false),
        ("3 3\n011\n111\n110", &["boj-1261"], false),
        ("2 3\n1 0 1\n1 1 1", &["boj-1926", "boj-17086"], false),
        ("5 17", &["boj-13549", "boj-13913", "boj-12851"], false),
    ] {
        let reading = read(text, Choice::Detect).unwrap();
        let ids: Vec<&str> = reading.offers.rivals.iter().map(|rules| rules.id()).collect();
        assert_eq!((&ids[..], reading.offers.is_certain), (rivals, is_certain), "{text}");
    }
}

#[test]
fn numbers_that_a_reading_has_no_use_for_are_listed() {
    for (text, expected) in [
        (&*format!("{MAZE}\n15"), &[(6, "15")][..]),
        (&format!("grid = 3\n{MAZE}"), &[(1, "grid = 3")]),
        (&format!("{MAZE}\nOutput:\n15"), &[]),
        ("#####\n#S E#\n#####\n7", &[(4, "7")]),
        ("3 5\n#####\n#S E#\n#####", &[]),
        ("3\n110\n010\n001\n\n2\n1\n3", &[(6, "2"), (7, "1"), (8, "3")]),
        ("2 3 101 111\n4", &[(2, "4")]),
        ("5 17\n4", &[(2, "4")]),
        ("[[1,0],[1,1]]\n[1,2,3]", &[(2, "[1,2,3]")]),
        ("1 2 3 4 5 6 7\n[[1,0],[1,1]]", &[(1, "1 2 3 4 5 6 7")]),
        ("2 2\n[[1,0],[1,1]]", &[]),
        ("[[0,1],[1,0]]\n1", &[]),
        ("[[0,1],[1,0]]\n1\n2", &[(3, "2")]),
        ("1 1\n1\n3 1\n1 0 1\n0 0", &[]),
        ("[[\".\",\".\"],[\".\",\"+\"]]\n[0,0]", &[]),
    ] {
        let unused = read(text, Choice::Detect).unwrap().unused;
        let found: Vec<_> = unused.iter().map(|it| (it.line, &*it.text)).collect();
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn an_unknown_problems_symbols_are_listed_with_a_guess() {
    let listed = |text| serde_json::to_value(symbols_of(text, None).unwrap()).unwrap();
    assert_eq!(
        listed("2 3 9\n0 -1 12\n0 0 12"),
        json!([
            { "symbol": "0", "count": 3, "role": "open" },
            { "symbol": "12", "count": 2, "role": "open" },
            { "symbol": "-1", "count": 1, "role": "wall" },
        ])
    );
    assert_eq!(listed("2 3\nabc\ndef").as_array().unwrap().len(), 6);
}

#[test]
fn a_maze_of_no_judges_is_written_as_a_text_that_reads_back_the_same() {
    let file: serde_json::Value =
        serde_json::from_str(include_str!("../../tests/cases/mazes.json")).unwrap();
    for case in file["cases"].as_array().unwrap().iter().filter(|it| it["detected"] == "maze") {
        let read =
            |text: &str| read(text, Choice::Exactly(Rules::by_id("maze").unwrap())).unwrap().input;
        let board = |input: &Input| {
            let Problem::Maze(maze) = input.first() else { unreachable!() };
            let walk = maze.walk().clone();
            (walk.grid, walk.thin_walls, walk.start, walk.goal)
        };
        let first = read(case["input"].as_str().unwrap());
        let text = first.whole_text(has_clear_walls);
        assert_eq!(board(&read(&text)), board(&first), "{case}\n{text}");
    }
}

#[test]
fn a_described_board_names_the_numbers_that_it_has_no_use_for() {
    let meaning = |symbol: &str, role| Meaning { symbol: symbol.into(), role };
    let given = GivenRoles::new([meaning("0", Role::Wall), meaning("12", Role::Open)]);
    let text = "2 3 7\n12 0 12\n0 0 12\n1 1 2 2 9";
    let reading = read_described(text, &given, Count::Regions).unwrap();
    assert_eq!(reading.input.text(), "12 0 12\n0 0 12");
    assert_eq!(
        serde_json::to_value(reading.unused).unwrap(),
        json!([{ "line": 1, "text": "7" }, { "line": 4, "text": "1 1 2 2 9" }])
    );
}
