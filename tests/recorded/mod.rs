//! The case files, and solving under a case's rules.

use bfs_playground::{Error, Options, Solution, solve};
use serde_json::Value;

pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/cases/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let file: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    file["cases"].as_array().unwrap().clone()
}

pub fn input(case: &Value) -> &str {
    case["input"].as_str().unwrap()
}

/// The budget keeps a mutated puzzle short, and no recorded case reaches it.
pub fn solve_under(rules: Option<&str>, text: &str) -> Result<Solution, Error> {
    let mut options = Options::default();
    options.rules = rules.map(String::from);
    options.max_states = Some(200_000);
    solve(text, &options)
}
