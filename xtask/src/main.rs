//! The project's commands. Each does all of its own set-up.

mod build;
mod setup;
mod test;

use anyhow::{Context, Result, bail};
use std::path::Path;
use xshell::{Shell, cmd};

const USAGE: &str = "usage: cargo xtask serve | build | test | bench [NAME] | images";

fn main() -> Result<()> {
    let sh = Shell::new()?;
    // Read at run time: checkouts that share a CARGO_TARGET_DIR share this program too.
    sh.change_dir(Path::new(&sh.var("CARGO_MANIFEST_DIR").context(USAGE)?).join(".."));
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build"] => build::dist(&sh),
        ["serve"] => serve(&sh),
        ["test"] => test::all(&sh),
        ["bench"] => bench(&sh, ""),
        ["bench", name] => bench(&sh, name),
        ["images"] => images(&sh),
        _ => bail!(USAGE),
    }
}

fn serve(sh: &Shell) -> Result<()> {
    build::dist(sh)?;
    Ok(cmd!(sh, "node xtask/serve.js").quiet().run()?)
}

fn images(sh: &Shell) -> Result<()> {
    build::dist(sh)?;
    setup::browser(sh)?;
    Ok(cmd!(sh, "node xtask/images.js").quiet().run()?)
}

/// Runs each benchmark whose name starts with `prefix`, in a process of its own.
fn bench(sh: &Shell, prefix: &str) -> Result<()> {
    let mut scripts = sh.read_dir("benches")?;
    scripts.retain(|script| {
        let name = script.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(prefix) && name.ends_with(".bench.mjs")
    });
    if scripts.is_empty() {
        bail!("no benchmark in benches/ starts with `{prefix}`");
    }
    build::dist(sh)?;
    setup::browser(sh)?;
    for script in scripts {
        cmd!(sh, "node --expose-gc {script}").quiet().run()?;
    }
    Ok(())
}
