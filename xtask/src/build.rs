//! Rust to wasm in `build/`, then the bundles in `dist/`.

use crate::setup::{self, WASM_TARGET};
use crate::shrink;
use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

pub fn dist(sh: &Shell) -> Result<()> {
    setup::node_packages(sh)?;
    wasm(sh)?;
    Ok(cmd!(sh, "node xtask/bundle.js").quiet().run()?)
}

fn wasm(sh: &Shell) -> Result<()> {
    // Listing `cdylib` in Cargo.toml beside `rlib` would silently turn LTO off.
    setup::wasm_cargo(sh)?
        .args(["rustc", "--lib", "--crate-type", "cdylib", "--profile", "wasm"])
        .args(["--no-default-features", "--features", "wasm"])
        .args(["--target", WASM_TARGET, "--target-dir", "target/wasm-build"])
        .quiet()
        .run()?;
    let root = sh.current_dir();
    let compiled = root.join(format!("target/wasm-build/{WASM_TARGET}/wasm/bfs_playground.wasm"));
    let packed = root.join("build/core.wasm.lzma");
    let built = compiled.metadata()?.modified()?;
    if packed.metadata().and_then(|file| file.modified()).is_ok_and(|time| time > built) {
        return Ok(());
    }
    Bindgen::new()
        .input_path(compiled)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(root.join("build"))?;
    let (wasm, glue) =
        shrink::strip(&sh.read_binary_file("build/core_bg.wasm")?, sh.read_file("build/core.js")?)?;
    sh.write_file("build/core.js", glue)?;
    sh.write_file("build/core_bg.wasm", wasm)?;
    cmd!(sh, "node node_modules/binaryen/bin/wasm-opt -Os build/core_bg.wasm -o build/core.wasm")
        .quiet()
        .run()?;
    Ok(sh.write_file(packed, shrink::pack(&sh.read_binary_file("build/core.wasm")?)?)?)
}
