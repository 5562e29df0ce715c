//! What a figure calls: links, edits, searches and their replays.

mod catalogue;
pub(super) mod jobs;
mod replay;
mod scenes;
pub(super) mod solution;
