//! The recorded inputs, each with its right result.

use crate::recorded::{cases, input, solve_under};
use bfs_playground::{Error, Solution};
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
    for case in cases("forms") {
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
fn alternatives_are_the_rules_that_could_be_meant() {
    for (rules, text, expected) in [
        (None, "3 3\n011\n111\n110", &["boj-1261", "boj-2178"][..]),
        (Some("boj-1261"), "3 3\n011\n111\n110", &["boj-2206", "boj-2178"]),
        (None, "[[0,1],[1,0]]", &["programmers-1844", "leetcode-994", "leetcode-542"]),
        (None, "2 2\n1 0\n1 1", &["boj-7576", "boj-1926"]),
        (None, "101\n111", &[]),
        (None, "001\n100", &["boj-2206", "boj-1261"]),
        (None, "2 3\nA.#\n..B", &[]),
        (None, "grid = [[0,1],[1,0]], k = 1", &[]),
        (None, "1 0 3\n4 2 5\n7 8 6", &[]),
    ] {
        assert_eq!(solve_under(rules, text).unwrap().alternatives, expected, "{text}");
    }
}
