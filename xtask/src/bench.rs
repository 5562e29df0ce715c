//! The benchmarks.

use crate::build::{self, Profile};
use crate::setup;
use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

/// Runs each benchmark whose name starts with `prefix`, in a process of its own.
pub fn run(sh: &Shell, prefix: &str) -> Result<()> {
    let mut scripts = sh.read_dir("benches")?;
    scripts.retain(|script| {
        let name = script.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(prefix) && name.ends_with(".bench.mjs")
    });
    ensure!(!scripts.is_empty(), "no benchmark in benches/ starts with `{prefix}`");
    build::scripts(sh, Profile::Release)?;
    for script in scripts {
        let is_one_of =
            |names: &[&str]| names.iter().any(|name| script.ends_with(format!("{name}.bench.mjs")));
        if is_one_of(&["page", "post", "my-code"]) {
            setup::browser(sh)?;
        }
        if is_one_of(&["judges", "graphs", "check"]) {
            cmd!(sh, "cargo build --release --target-dir target").run()?;
        }
        cmd!(sh, "node --expose-gc {script}").quiet().run()?;
    }
    Ok(())
}
