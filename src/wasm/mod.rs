//! The boundary with JavaScript. Its TypeScript declarations are generated from these types.

mod api;
mod convert;
mod editing;
mod jobs;
mod options;
mod replay;
mod scene;

use wasm_bindgen::prelude::*;

/// A panic is a bug. Say where it was, since the trap that follows says nothing.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
