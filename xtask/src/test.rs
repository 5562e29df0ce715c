//! Every check and test, or one part of them, ending in one line of totals.

use crate::build::{self, Profile};
use crate::setup;
use crate::step::{run, timed};
use crate::totals::Totals;
use anyhow::{Result, ensure};
use std::thread;
use xshell::{Shell, cmd};

/// The public data sets, which are no part of the repository.
const DATA: &str = "../shared/data";

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Lint,
    Rust,
    Node,
    Browser,
}

/// Tests the build that is published. What needs no build runs beside the build, and the rest
/// beside the browser tests, which spend much of their time waiting.
pub fn all(sh: &Shell) -> Result<()> {
    let native = beside(sh, |sh| Ok(rust(sh, None)? + lint_rust(sh)?));
    let built = timed("build", || build::package(sh, Profile::Release));
    let in_browser = built.map(|()| beside(sh, |sh| browser(sh, None)));
    let totals = native()?;
    let in_browser = in_browser?;
    report(sh, totals + lint_scripts(sh)? + node(sh, None)? + in_browser()?)
}

/// Tests a quick build. `filter` is a part of a Rust test's name, or of a test file's name.
pub fn part(sh: &Shell, part: Part, filter: Option<&str>) -> Result<()> {
    let totals = match part {
        Part::Lint => {
            timed("build", || build::scripts(sh, Profile::Quick))?;
            lint_rust(sh)? + lint_scripts(sh)?
        }
        Part::Rust => rust(sh, filter)?,
        Part::Node => {
            timed("build", || build::package(sh, Profile::Quick))?;
            // With the Rust tests' flags, so that the two share one build of the command.
            let command = cmd!(sh, "cargo test --quiet --all-features --no-run --test rust");
            timed("command", || Ok(command.quiet().run()?))?;
            node(sh, filter)?
        }
        Part::Browser => {
            timed("build", || build::scripts(sh, Profile::Quick))?;
            browser(sh, filter)?
        }
    };
    report(sh, totals)
}

/// Starts `work` on another thread, and gives a function that waits for it.
fn beside(
    sh: &Shell,
    work: fn(&Shell) -> Result<Totals>,
) -> impl FnOnce() -> Result<Totals> + use<> {
    let sh = sh.clone();
    let thread = thread::spawn(move || work(&sh));
    || thread.join().expect("a step panicked")
}

fn report(sh: &Shell, mut totals: Totals) -> Result<()> {
    if sh.var_os("CI").is_some() && totals.skipped > 0 {
        println!("With CI set, a skipped test fails. Is {DATA} or a browser absent?");
        totals.failed += std::mem::take(&mut totals.skipped);
    }
    println!("{totals}");
    ensure!(totals.failed == 0, "see the failures above");
    ensure!(totals.passed > 0, "no test was run");
    Ok(())
}

fn lint_rust(sh: &Shell) -> Result<Totals> {
    let mut totals = run("rustfmt", cmd!(sh, "cargo fmt --all --check"))?;
    // Code that one build never uses shows only when that build is checked alone.
    for build in [
        "--workspace --all-targets --all-features",
        "--no-default-features --features cli",
        "--no-default-features --features player",
        "--no-default-features --features page",
        "--no-default-features --features checker",
    ] {
        let flags = build.split(' ');
        totals += run("clippy", cmd!(sh, "cargo clippy --quiet {flags...} -- -D warnings"))?;
    }
    Ok(totals)
}

fn lint_scripts(sh: &Shell) -> Result<Totals> {
    let npx = || setup::node_tool(sh, "npx");
    Ok(run("biome", npx()?.args(["biome", "ci", "--error-on-warnings"]))?
        + run("tsc", npx()?.arg("tsc"))?
        + run("layers", cmd!(sh, "node xtask/layers.js"))?)
}

fn rust(sh: &Shell, filter: Option<&str>) -> Result<Totals> {
    // A Rust test cannot skip itself, so those that need the data are marked `#[ignore]`.
    let with_data = sh.path_exists(DATA).then_some("--include-ignored");
    let test = |package| cmd!(sh, "cargo test --package {package} --all-features --no-fail-fast");
    let args = || filter.into_iter().chain(["--"]).chain(with_data);
    Ok(run("rust", test("bfs-playground").args(args()))?
        + run("xtask", test("xtask").args(args()))?)
}

fn node(sh: &Shell, filter: Option<&str>) -> Result<Totals> {
    let mut files = sh.read_dir("tests/node")?;
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(".test.js") && name.contains(filter.unwrap_or_default())
    });
    ensure!(!files.is_empty(), "no file in tests/node has that in its name");
    // Node leaves one core idle unless told otherwise.
    let cores = thread::available_parallelism()?.to_string();
    run("node", cmd!(sh, "node --test --test-reporter=spec --test-concurrency={cores} {files...}"))
}

fn browser(sh: &Shell, filter: Option<&str>) -> Result<Totals> {
    setup::browser(sh)?;
    run("browser", setup::node_tool(sh, "npx")?.args(["playwright", "test"]).args(filter))
}
