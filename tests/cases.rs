//! The recorded inputs, each with its right result.

use bfs_playground::{Error, Options, Solution, solve};
use serde_json::Value;

fn cases(json: &str) -> Vec<Value> {
    let file: Value = serde_json::from_str(json).unwrap();
    file["cases"].as_array().unwrap().clone()
}

fn solve_case(case: &Value, rules: Option<&str>) -> Result<Solution, Error> {
    let mut options = Options::default();
    options.rules = rules.map(String::from);
    solve(case["input"].as_str().unwrap(), &options)
}

/// Any shortest path is right, so the cases leave out the line that holds it.
fn without_path(solution: &Solution) -> String {
    let lines = if solution.output.starts_with("YES") { 2 } else { usize::MAX };
    solution.output.lines().take(lines).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_rule_set_gives_its_judges_output() {
    for case in cases(include_str!("cases/rules.json")) {
        let solution =
            solve_case(&case, case["rules"].as_str()).unwrap_or_else(|it| panic!("{case}: {it}"));
        assert_eq!(solution.rules, case["rules"], "{case}");
        assert_eq!(without_path(&solution), case["output"], "{case}");
    }
}

#[test]
fn a_judges_input_is_detected_or_offered() {
    for case in cases(include_str!("cases/rules.json")) {
        let solution = solve_case(&case, None).unwrap_or_else(|it| panic!("{case}: {it}"));
        let is_named =
            solution.alternatives.iter().chain([&solution.rules]).any(|&it| it == case["rules"]);
        assert!(is_named, "{case}: {solution:?}");
    }
}

#[test]
fn rules_are_detected() {
    for case in cases(include_str!("cases/detection.json")) {
        let solution = solve_case(&case, None).unwrap_or_else(|it| panic!("{case}: {it}"));
        assert_eq!(solution.rules, case["rules"], "{case}");
        assert_eq!(without_path(&solution), case["output"], "{case}");
    }
}

#[test]
fn pasted_text_gives_its_answer_or_names_its_fault() {
    for case in cases(include_str!("cases/paste.json")) {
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
    for case in cases(include_str!("cases/regressions.json")) {
        let solution = solve_case(&case, case["rules"].as_str()).unwrap();
        assert_eq!(Some(solution.answer), case["answer"].as_f64(), "{case}");
    }
}
