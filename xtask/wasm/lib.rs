//! Links the core as a wasm module. Each module has a package of its own, since Cargo keeps only one
//! `cdylib` a package, and would compile the core again at every change of features.

extern crate bfs_playground;
