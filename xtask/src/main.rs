//! The project's commands. Each does all of its own set-up.

mod bench;
mod build;
mod setup;
mod step;
mod test;
mod totals;

use anyhow::{Context, Result, bail};
use build::Profile;
use std::path::Path;
use xshell::{Shell, cmd};

const USAGE: &str = "usage: cargo xtask serve | build | images | bench [NAME]
       cargo xtask test [lint|rust|node|browser] [FILTER]";

fn main() -> Result<()> {
    let sh = Shell::new()?;
    // Read at run time: checkouts that share a CARGO_TARGET_DIR share this program too.
    sh.change_dir(Path::new(&sh.var("CARGO_MANIFEST_DIR").context(USAGE)?).join(".."));
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build"] => build::package(&sh, Profile::Release),
        ["serve"] => serve(&sh),
        ["test"] => test::all(&sh),
        ["test", part] => test::part(&sh, part.parse().context(USAGE)?, None),
        ["test", part, filter] => test::part(&sh, part.parse().context(USAGE)?, Some(filter)),
        ["bench"] => bench::run(&sh, ""),
        ["bench", name] => bench::run(&sh, name),
        ["images"] => images(&sh),
        _ => bail!(USAGE),
    }
}

fn serve(sh: &Shell) -> Result<()> {
    build::scripts(sh, Profile::Release)?;
    Ok(cmd!(sh, "node xtask/serve.js").quiet().run()?)
}

fn images(sh: &Shell) -> Result<()> {
    build::scripts(sh, Profile::Release)?;
    setup::browser(sh)?;
    Ok(cmd!(sh, "node xtask/images.js").quiet().run()?)
}
