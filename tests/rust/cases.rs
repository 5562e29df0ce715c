//! The recorded inputs, each with its right result.

use crate::recorded::{cases, input, solve_under};
use bfs_playground::{Error, Options, Solution, Target, solve};
use serde_json::Value;

fn solve_case(case: &Value, rules: Option<&str>) -> Result<Solution, Error> {
    solve_under(rules, input(case))
}

/// Any shortest path is right, so the cases leave out the line that holds it.
fn without_path(solution: &Solution) -> String {
    let lines = if solution.output.starts_with("YES") { 2 } else { usize::MAX };
    solution.output.lines().take(lines).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_rule_set_gives_its_judges_output() {
    for case in cases("rules") {
        let solution =
            solve_case(&case, case["rules"].as_str()).unwrap_or_else(|it| panic!("{case}: {it}"));
        assert_eq!(solution.rules, case["rules"], "{case}");
        assert_eq!(without_path(&solution), case["output"], "{case}");
    }
}

#[test]
fn a_judges_input_is_detected_or_offered() {
    for case in cases("rules") {
        let solution = solve_case(&case, None).unwrap_or_else(|it| panic!("{case}: {it}"));
        let is_named =
            solution.alternatives.iter().chain([&solution.rules]).any(|&it| it == case["rules"]);
        assert!(is_named, "{case}: {solution:?}");
    }
}

#[test]
fn rules_are_detected() {
    for case in cases("detection") {
        let solution = solve_case(&case, None).unwrap_or_else(|it| panic!("{case}: {it}"));
        assert_eq!(solution.rules, case["rules"], "{case}");
        assert_eq!(without_path(&solution), case["output"], "{case}");
    }
}

#[test]
fn pasted_text_gives_its_answer_or_names_its_fault() {
    for case in cases("paste") {
        match solve_case(&case, None) {
            Ok(solution) => assert_eq!(Some(solution.answer), case["answer"].as_f64(), "{case}"),
            Err(Error::Input(error)) => {
                assert_eq!(error.code(), case["code"], "{case}: {error}");
                if let Some(line) = case["line"].as_u64() {
                    assert_eq!(error.line(), Some(line as usize), "{case}: {error}");
                }
            }
            Err(error) => panic!("{case}: {error}"),
        }
    }
}

#[test]
fn faults_of_other_solvers_are_absent() {
    for case in cases("regressions") {
        let solution = solve_case(&case, case["rules"].as_str()).unwrap();
        assert_eq!(Some(solution.answer), case["answer"].as_f64(), "{case}");
    }
}

#[test]
fn other_forms_give_their_answer_or_their_very_message() {
    for case in ["forms", "mazes"].map(cases).concat() {
        match solve_case(&case, case["rules"].as_str()) {
            Ok(solution) => {
                assert_eq!(solution.rules, case["detected"], "{case}");
                assert_eq!(Some(solution.answer), case["answer"].as_f64(), "{case}");
            }
            Err(Error::Input(error)) => {
                assert_eq!(error.to_string(), case["message"], "{case}");
                assert_eq!(error.code(), case["code"], "{case}");
            }
            Err(error) => panic!("{case}: {error}"),
        }
    }
}

#[test]
fn what_is_easily_misread_is_answered_rightly_or_refused_for_its_cause() {
    for case in cases("misread") {
        match solve_case(&case, None) {
            Ok(solution) => {
                let expected = case["answer"].as_f64().or(case["answerOrRefused"].as_f64());
                assert_eq!(Some(solution.answer), expected, "{case}");
            }
            Err(Error::Input(error)) if case["line"].is_number() => {
                assert_eq!(
                    error.line().map(|it| it as u64),
                    case["line"].as_u64(),
                    "{case}: {error}"
                );
            }
            Err(error) => {
                let has_cause =
                    case["message"].as_str().is_some_and(|it| error.to_string().contains(it));
                assert!(has_cause || case["answerOrRefused"].is_number(), "{case}: {error}");
            }
        }
    }
}

#[test]
fn alternatives_are_the_rules_that_could_be_meant() {
    for (rules, text, expected) in [
        (None, "3 3\n011\n111\n110", "boj-2206 boj-1261 boj-2178"),
        (Some("boj-1261"), "3 3\n011\n111\n110", "boj-1261 boj-2206 boj-2178"),
        (
            None,
            "[[0,1,1],[1,1,0]]",
            "maze leetcode-542 leetcode-695 programmers-1844 leetcode-994 leetcode-1091",
        ),
        (None, "10 11", "boj-1697 boj-13549 boj-13913 boj-12851"),
        (None, "2 3\n.#.\n...", "cses-1192 atcoder-abc088-d"),
        (None, "2 2\n1 0\n1 1", "boj-2178 boj-7576 boj-1926 boj-17086"),
        (None, ".#.\n...", "maze cses-1192 atcoder-abc088-d"),
        (None, "5 5\n11111\n00001\n11101\n10000\n11111", "boj-2178 boj-2206 boj-1261 maze"),
        (None, "101\n111", "boj-2178"),
        (None, "001\n100", "maze boj-2206 boj-1261"),
        (None, "2 3\nA.#\n..B", "cses-1193"),
        (None, "grid = [[0,1],[1,0]], k = 1", "leetcode-1293"),
        (None, "1 0 3\n4 2 5\n7 8 6", "boj-1525"),
    ] {
        let Solution { rules, alternatives, .. } = solve_under(rules, text).unwrap();
        assert_eq!([vec![rules], alternatives].concat().join(" "), expected, "{text}");
    }
}

#[test]
fn boards_as_people_keep_them_are_solved_or_refused_as_what_they_are() {
    for case in cases("brought") {
        let (given, mut options) = (&case["options"], Options::default());
        let cell = |name: &str| serde_json::from_value(given[name].clone()).unwrap();
        options.rules = given["rules"].as_str().map(String::from);
        options.symbols = serde_json::from_value(given["symbols"].clone()).unwrap();
        options.start = cell("start");
        options.goal = cell("goal").map(|(row, col)| Target::Cell(row, col));
        match solve(input(&case), &options) {
            Ok(solution) if case["moves"].is_number() => {
                assert_eq!(solution.path.len() - 1, case["moves"], "{case}");
            }
            Ok(solution) => {
                assert_eq!(Some(solution.answer), case["answer"].as_f64(), "{case}");
                assert!(case["rules"].is_null() || case["rules"] == solution.rules, "{case}");
            }
            Err(error) => {
                let cause = case["refused"].as_str().unwrap_or_else(|| panic!("{case}: {error}"));
                assert!(error.to_string().contains(cause), "{case}: {error}");
            }
        }
    }
}

#[test]
fn given_symbols_are_obeyed_and_the_rest_inferred() {
    for (symbols, text, expected) in [
        ("wall=.", "S.#\n##E", Ok(3.0)),
        ("open=1", "100\n111\n001", Ok(4.0)),
        ("open=0", "100\n111\n001", Ok(-1.0)),
        ("start=z", "z.#\n#.q", Ok(3.0)),
        ("wall=-1", "0 -1 5\n7 7 0", Ok(3.0)),
        ("wall=⬛️,start=🙂,goal=🍩", "🙂⬛🍩\n⬜⬜🍩", Ok(3.0)),
        ("wall=+-|", "+-+-+\n|S E|\n+-+-+", Ok(2.0)),
        ("wall=#,open=.", "S.#\n~~E", Err("bad-symbol")),
        ("start=Q", "S.#\n..E", Err("missing-marker")),
        ("wall=#,open=#", "S.#\n..E", Err("bad-option")),
    ] {
        let mut options = Options::default();
        options.symbols = Some(symbols.parse().unwrap());
        let outcome = solve(text, &options).map(|it| it.answer).map_err(|error| match error {
            Error::Input(error) => error.code(),
            other => panic!("{other}"),
        });
        assert_eq!(outcome, expected, "{symbols}: {text}");
    }
}
