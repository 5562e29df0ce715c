//! The boundary with JavaScript. Its TypeScript declarations are generated from these types.

mod api;
mod convert;
mod editing;
mod jobs;
mod options;
mod replay;
mod scene;
