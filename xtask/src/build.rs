//! Rust to wasm in `build/`, then the bundles in `dist/`.

use crate::setup::{self, WASM_TARGET};
use anyhow::Result;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// What is published.
    Release,
    /// Larger and slower, but ready seconds after an edit.
    Quick,
}

/// The whole of dist/.
pub fn package(sh: &Shell, profile: Profile) -> Result<()> {
    scripts(sh, profile)?;
    Ok(cmd!(sh, "node xtask/declarations.js").quiet().run()?)
}

/// dist/ without its type declarations, which take seconds and which no page needs.
pub fn scripts(sh: &Shell, profile: Profile) -> Result<()> {
    setup::node_packages(sh)?;
    wasm(sh, profile, "page", "core")?;
    wasm(sh, profile, "player", "player")?;
    wasm(sh, profile, "checker", "checker")?;
    Ok(cmd!(sh, "node xtask/bundle.js").quiet().run()?)
}

/// Writes `build/{name}.wasm`, with its bindings, from the crate with one feature on.
fn wasm(sh: &Shell, profile: Profile, feature: &str, name: &str) -> Result<()> {
    let cargo_profile = match profile {
        Profile::Quick => "wasm-quick",
        Profile::Release if feature == "player" => "wasm-small",
        Profile::Release => "wasm",
    };
    setup::wasm_cargo(sh)?
        .args(["build", "--package", &format!("{feature}-wasm"), "--profile", cargo_profile])
        .args(["--target", WASM_TARGET, "--target-dir", "target/wasm-build"])
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags(sh)?.join("\x1f"))
        .quiet()
        .run()?;
    let root = sh.current_dir();
    let compiled =
        root.join(format!("target/wasm-build/{WASM_TARGET}/{cargo_profile}/{feature}_wasm.wasm"));
    // Written last, so that a build that was cut short is never taken for a whole one.
    let (stamp_file, stamp) = (format!("build/{name}.stamp"), fingerprint(sh, &compiled)?);
    if sh.read_file(&stamp_file).is_ok_and(|last| last == stamp) {
        return Ok(());
    }
    sh.remove_path(&stamp_file)?;
    Bindgen::new()
        .input_path(compiled)
        .out_name(name)
        .web(true)?
        .typescript(true)
        // After a panic, the page swaps the instance for a fresh one.
        .reset_state_function(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(root.join("build"))?;
    let (bound, output) = (format!("build/{name}_bg.wasm"), format!("build/{name}.wasm"));
    match profile {
        Profile::Quick => sh.copy_file(bound, &output)?,
        Profile::Release => {
            cmd!(sh, "node node_modules/binaryen/bin/wasm-opt {bound} -Os -o {output}").run()?
        }
    }
    // Zopfli takes seconds, and saves every reader of a post 8 KB. The bundler gzips the others.
    let packed = format!("build/{name}.wasm.gz");
    sh.remove_path(&packed)?;
    if cargo_profile == "wasm-small" {
        let (wasm, mut gzipped) = (sh.read_binary_file(&output)?, Vec::new());
        zopfli::compress(Default::default(), zopfli::Format::Gzip, &wasm[..], &mut gzipped)?;
        sh.write_file(packed, gzipped)?;
    }
    Ok(sh.write_file(stamp_file, stamp)?)
}

/// Given in the variable that outranks RUSTFLAGS and every `.cargo/config.toml`, so that the wasm is
/// the same wherever it is built, and names no folder of that machine.
fn rustflags(sh: &Shell) -> Result<Vec<String>> {
    let sysroot = PathBuf::from(cmd!(sh, "rustc --print sysroot").read()?);
    let mut folders = sh.read_dir(setup::cargo_home(sh)?.join("registry/src")).unwrap_or_default();
    folders.push(sysroot.join("lib/rustlib/src/rust"));
    let remaps = folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    Ok(remaps.chain(["-Ctarget-feature=+simd128".into()]).collect())
}

/// Changes with the compiled wasm, and with the tools and settings that work on it afterwards.
fn fingerprint(sh: &Shell, compiled: &Path) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    for file in [compiled, &std::env::current_exe()?, Path::new("package-lock.json")] {
        sh.read_binary_file(file)?.hash(&mut hasher);
    }
    Ok(hasher.finish().to_string())
}
