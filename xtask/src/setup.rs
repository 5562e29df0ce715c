//! Gets what a fresh machine with only Rust and Node lacks.

use anyhow::{Context, Result};
use std::env;
use std::path::PathBuf;
use xshell::{Cmd, Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// The standard library must match its compiler exactly, so both come from conda-forge.
const CONDA_RUST: &str = "1.96.0";

/// A `cargo` command that can build for wasm.
pub fn wasm_cargo(sh: &Shell) -> Result<Cmd<'_>> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if sh.path_exists(libraries) {
        return Ok(cmd!(sh, "cargo"));
    }
    if which::which("micromamba").is_err() {
        cmd!(sh, "rustup target add {WASM_TARGET}")
            .run()
            .with_context(|| format!("install Rust's standard library for {WASM_TARGET}"))?;
        return Ok(cmd!(sh, "cargo"));
    }
    let home = sh.current_dir().join("target/wasm-toolchain");
    let bin = home.join("bin");
    if !sh.path_exists(bin.join("cargo")) {
        cmd!(sh, "micromamba create -q -y -p {home} -c conda-forge")
            .arg(format!("rust={CONDA_RUST}"))
            .arg(format!("rust-std-{WASM_TARGET}={CONDA_RUST}"))
            .run()?;
    }
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&inherited)))?;
    Ok(sh.cmd(bin.join("cargo")).env("PATH", path))
}

/// Where cargo keeps its downloads. rustup sets the variable, and other installs of Rust do not.
pub fn cargo_home(sh: &Shell) -> Result<PathBuf> {
    let chosen = sh.var_os("CARGO_HOME").map(PathBuf::from);
    chosen.or_else(|| Some(env::home_dir()?.join(".cargo"))).context("set CARGO_HOME")
}

/// `npm` or `npx`, which on Windows are scripts that only a look-up finds.
pub fn node_tool<'a>(sh: &'a Shell, name: &str) -> Result<Cmd<'a>> {
    let tool =
        which::which(name).with_context(|| format!("{name} is missing: install Node 20+"))?;
    Ok(sh.cmd(tool))
}

pub fn node_packages(sh: &Shell) -> Result<()> {
    let modified = |file| sh.current_dir().join(file).metadata()?.modified();
    let locked = modified("package-lock.json")?;
    if !modified("node_modules/.package-lock.json").is_ok_and(|installed| installed >= locked) {
        // Without --ignore-scripts, npm would run `prepare`, which calls this build again.
        node_tool(sh, "npm")?.args(["ci", "--ignore-scripts", "--include=dev"]).run()?;
    }
    Ok(())
}

/// Points `CHROMIUM` at an installed browser, or has Playwright download its own.
pub fn browser(sh: &Shell) -> Result<()> {
    if sh.var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    // The headless shell has no window or address bar to draw, and runs the tests a fifth sooner.
    let names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
    match names.iter().find_map(|name| which::which(name).ok()) {
        Some(installed) => sh.set_var("CHROMIUM", installed),
        None => node_tool(sh, "npx")?.args(["playwright", "install", "chromium"]).run()?,
    }
    Ok(())
}
