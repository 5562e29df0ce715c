//! Every check and test, ending in one line of totals.

use crate::{build, setup};
use anyhow::{Result, ensure};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use xshell::{Cmd, Shell, cmd};

#[derive(Default)]
struct Totals {
    passed: usize,
    failed: usize,
}

pub fn all(sh: &Shell) -> Result<()> {
    build::dist(sh)?;
    setup::browser(sh)?;
    let npx = |args: &[&str]| setup::node_tool(sh, "npx").map(|npx| npx.args(args));
    let mut node_tests = sh.read_dir("tests/node")?;
    node_tests.retain(|file| file.to_string_lossy().ends_with(".test.js"));

    let mut totals = Totals::default();
    for step in [
        cmd!(sh, "cargo fmt --all --check"),
        cmd!(sh, "cargo clippy --workspace --all-targets --all-features -- -D warnings"),
        npx(&["biome", "ci", "--error-on-warnings"])?,
        npx(&["tsc"])?,
        cmd!(sh, "cargo test --no-fail-fast"),
        cmd!(sh, "node --test --test-reporter=spec {node_tests...}"),
        npx(&["playwright", "test"])?,
    ] {
        totals.run(step)?;
    }
    println!("{} passed, {} failed", totals.passed, totals.failed);
    ensure!(totals.failed == 0, "see the failures above");
    Ok(())
}

impl Totals {
    /// Adds the tests that `step` reports. A step that reports none counts as one check.
    fn run(&mut self, step: Cmd) -> Result<()> {
        println!("$ {step}");
        let mut child = Command::from(step).stdout(Stdio::piped()).spawn()?;
        let (mut passed, mut failed) = (0, 0);
        for line in BufReader::new(child.stdout.take().expect("piped above")).lines() {
            let line = line?;
            println!("{line}");
            passed += reported(&line, "passed", "ℹ pass ");
            failed += reported(&line, "failed", "ℹ fail ");
        }
        let succeeded = child.wait()?.success();
        self.passed += passed.max(usize::from(succeeded));
        self.failed += failed.max(usize::from(!succeeded));
        Ok(())
    }
}

/// The count in a summary line: "3 passed" from cargo and Playwright, "ℹ pass 3" from Node.
fn reported(line: &str, word: &str, node_prefix: &str) -> usize {
    if let Some(count) = line.strip_prefix(node_prefix) {
        return count.parse().unwrap_or(0);
    }
    let words: Vec<&str> = line.split([' ', ';']).filter(|word| !word.is_empty()).collect();
    let summary = if line.starts_with("test result:") { words.len() } else { words.len().min(2) };
    let pair = words[..summary].windows(2).find(|pair| pair[1] == word);
    pair.and_then(|pair| pair[0].parse().ok()).unwrap_or(0)
}
