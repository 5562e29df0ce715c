//! Every check and test, ending in one line of totals.

use crate::totals::Totals;
use crate::{build, setup};
use anyhow::{Result, ensure};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use xshell::{Cmd, Shell, cmd};

/// The public data sets, which are no part of the repository.
const DATA: &str = "../shared/data";

pub fn all(sh: &Shell) -> Result<()> {
    build::package(sh)?;
    setup::browser(sh)?;
    let npx = |args: &[&str]| setup::node_tool(sh, "npx").map(|npx| npx.args(args));
    let mut node_tests = sh.read_dir("tests/node")?;
    node_tests.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    // Node leaves one core idle unless told otherwise.
    let cores = std::thread::available_parallelism()?.to_string();
    // A Rust test cannot skip itself, so those that need the data are marked `#[ignore]`.
    let with_data = sh.path_exists(DATA).then_some("--include-ignored");

    let mut totals = Totals::default();
    for step in [
        cmd!(sh, "cargo fmt --all --check"),
        cmd!(sh, "cargo clippy --workspace --all-targets --all-features -- -D warnings"),
        npx(&["biome", "ci", "--error-on-warnings"])?,
        npx(&["tsc"])?,
        cmd!(sh, "cargo test --package xtask"),
        cmd!(sh, "cargo test --no-fail-fast -- {with_data...}"),
        cmd!(sh, "node --test --test-reporter=spec --test-concurrency={cores} {node_tests...}"),
        npx(&["playwright", "test"])?,
    ] {
        totals += run(step)?;
    }
    if sh.var_os("CI").is_some() && totals.skipped > 0 {
        println!("With CI set, a skipped test fails. Is {DATA} or a browser absent?");
        totals.failed += std::mem::take(&mut totals.skipped);
    }
    println!("{totals}");
    ensure!(totals.failed == 0, "see the failures above");
    Ok(())
}

/// Runs `step`, passing on what it prints, and counts its tests.
fn run(step: Cmd) -> Result<Totals> {
    println!("$ {step}");
    let mut child = Command::from(step).stdout(Stdio::piped()).spawn()?;
    let mut totals = Totals::default();
    for line in BufReader::new(child.stdout.take().expect("piped above")).lines() {
        let line = line?;
        println!("{line}");
        totals += Totals::reported_in(&line);
    }
    Ok(totals.with_exit(child.wait()?.success()))
}
