//! The benchmarks, and the earlier release that two of them race.

use crate::{build, setup};
use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

const RELEASE_COMMIT: &str = "23cd2fb";
/// Names a checkout of that commit whose dist/ is built.
const RELEASE_VARIABLE: &str = "BUILT_RELEASE";

/// Runs each benchmark whose name starts with `prefix`, in a process of its own.
pub fn run(sh: &Shell, prefix: &str) -> Result<()> {
    let mut scripts = sh.read_dir("benches")?;
    scripts.retain(|script| {
        let name = script.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(prefix) && name.ends_with(".bench.mjs")
    });
    ensure!(!scripts.is_empty(), "no benchmark in benches/ starts with `{prefix}`");
    build::scripts(sh)?;
    for script in scripts {
        let is_one_of =
            |names: &[&str]| names.iter().any(|name| script.ends_with(format!("{name}.bench.mjs")));
        if is_one_of(&["page", "post", "my-code"]) {
            setup::browser(sh)?;
        }
        if is_one_of(&["release", "post"]) {
            provide_release(sh)?;
        }
        if is_one_of(&["judges", "check"]) {
            cmd!(sh, "cargo build --release --target-dir target").run()?;
        }
        cmd!(sh, "node --expose-gc {script}").quiet().run()?;
    }
    Ok(())
}

/// Builds the release from git history, once, and sets its variable. Without history, does neither.
fn provide_release(sh: &Shell) -> Result<()> {
    if sh.var_os(RELEASE_VARIABLE).is_some() {
        return Ok(());
    }
    let folder = sh.current_dir().join(format!("target/release-{RELEASE_COMMIT}"));
    let done = folder.join("built");
    if !sh.path_exists(&done) {
        let Ok(archive) = cmd!(sh, "git archive {RELEASE_COMMIT}").output() else {
            println!("This checkout's history does not have commit {RELEASE_COMMIT}.");
            return Ok(());
        };
        let cargo = setup::wasm_cargo(sh)?;
        sh.create_dir(&folder)?;
        let _inside = sh.push_dir(&folder);
        cmd!(sh, "tar -xf -").stdin(archive.stdout).quiet().run()?;
        // Its xtask needs CARGO_HOME, and must not replace this one in a shared target folder.
        cargo
            .args(["xtask", "build"])
            .env("CARGO_HOME", setup::cargo_home(sh)?)
            .env("CARGO_TARGET_DIR", folder.join("target"))
            .run()?;
        sh.write_file(&done, "")?;
    }
    sh.set_var(RELEASE_VARIABLE, folder);
    Ok(())
}
