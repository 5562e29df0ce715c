//! The boundary with JavaScript. Its TypeScript declarations are generated from the Rust types.

mod api;
mod convert;
mod jobs;
mod mistakes;
mod options;
mod reading;
mod replay;
mod scenes;
