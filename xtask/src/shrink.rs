//! Takes out of the wasm what the size limit has no room for, and packs the rest.

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::Write;
use walrus::{Module, ModuleConfig};

/// Functions that only word a panic, and stubs that wasm-bindgen leaves behind but nothing calls.
/// Every check stays: a panic is a bare trap, and the command line on the same input tells why.
const TRAPPED: [&str; 14] = [
    "core::panicking::",
    "std::panicking::",
    "::panic_a",
    "::unwrap_failed",
    "::expect_failed",
    "::assert_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
    "::capacity_overflow",
    "::handle_alloc_error",
    " as core::fmt::Debug>::fmt",
    "js_sys::futures::",
    "wasm_bindgen::convert::closures::",
];

/// The wasm and its JavaScript glue, without panic messages and with short names for imports.
pub fn strip(wasm: &[u8], mut glue: String) -> Result<(Vec<u8>, String)> {
    let mut module = ModuleConfig::new().generate_producers_section(false).parse(wasm)?;
    trap_unwanted(&mut module);
    // Each name ends in a hash, which no compressor can do anything with.
    for (number, import) in module.imports.iter_mut().enumerate() {
        let short = format!("i{number}");
        glue = glue.replace(&format!(" {}:", import.name), &format!(" {short}:"));
        import.name = short;
    }
    Ok((module.emit_wasm(), glue))
}

fn trap_unwanted(module: &mut Module) {
    let is_unwanted = |name: &str| TRAPPED.iter().any(|part| without_hashes(name).contains(part));
    let functions = module.funcs.iter_local().map(|(id, _)| id);
    let unwanted: Vec<_> = functions
        .filter(|&id| module.funcs.get(id).name.as_deref().is_some_and(is_unwanted))
        .collect();
    for id in unwanted {
        let function = module.funcs.get_mut(id).kind.unwrap_local_mut();
        let entry = function.entry_block();
        function.block_mut(entry).clear();
        function.builder_mut().func_body().unreachable();
    }
    walrus::passes::gc::run(module);
}

/// `core[1a2b]::panicking` as `core::panicking`.
fn without_hashes(name: &str) -> String {
    name.split('[').map(|part| part.split_once(']').map_or(part, |(_, rest)| rest)).collect()
}

/// An `.lzma` file with the settings that www/engine/lzma.js reads.
pub fn pack(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(9);
    (options.lc, options.lp, options.pb) = (3, 0, 0);
    (options.dict_size, options.nice_len) = (1 << 20, 273);
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
}
