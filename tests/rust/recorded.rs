//! The case files, the public data sets, and solving under a case's rules.

use bfs_playground::{Error, Options, Solution, solve};
use serde_json::Value;
use std::path::{Path, PathBuf};

pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/cases/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let file: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    file["cases"].as_array().unwrap().clone()
}

/// A file or folder of the public data sets. A test that calls this is marked `#[ignore]`, and
/// `cargo xtask test` includes it where the data is present.
pub fn data(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    assert!(path.exists(), "{} is absent: see docs/architecture.md", path.display());
    path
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
