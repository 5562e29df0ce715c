//! The boundary with JavaScript. Its TypeScript declarations are generated from the Rust types.

mod api;
mod arguments;
mod check;
mod convert;
mod jobs;
mod mistakes;
mod options;
mod reading;
mod replay;
mod scenes;

/// A panic would otherwise reach JavaScript as a bare trap, without its message.
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_val(js_sys::WebAssembly::RuntimeError::new(&panic.to_string()).into())
    }));
}
