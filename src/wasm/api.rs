//! The npm package's solve functions.

use super::convert::{solution, to_untyped};
use super::options::{self, as_text, bad_value, whole_number};
use crate::facade;
use crate::maze::Shape;
use crate::read::Choice;
use crate::registry::BoardKind;
use crate::solution::Solution;
use js_sys::{Array, Reflect, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn solve_text(board: &JsValue, choice: Choice, options: &JsValue) -> Result<Ts<Solution>, JsValue> {
    let options = options::read(options)?;
    let reading = facade::read(&as_text(board), choice, &options)?;
    Ok(solution(facade::solve_reading(reading, &options, &mut |_| {})?))
}

#[wasm_bindgen]
pub fn solve(text: &JsValue, options: &JsValue) -> Result<Ts<Solution>, JsValue> {
    solve_text(text, Choice::Detect, options)
}

#[wasm_bindgen(js_name = solvePuzzle)]
pub fn solve_puzzle(board: &JsValue, options: &JsValue) -> Result<Ts<Solution>, JsValue> {
    solve_text(board, Choice::Kind(BoardKind::Puzzle), options)
}

#[wasm_bindgen(js_name = solveMaze)]
pub fn solve_maze(maze: &JsValue, options: &JsValue) -> Result<Ts<Solution>, JsValue> {
    if !maze.is_object() || Array::is_array(maze) {
        return solve_text(maze, Choice::Kind(BoardKind::Maze), options);
    }
    let field = |name: &str| Reflect::get(maze, &name.into()).unwrap_or_default();
    let side =
        |name| whole_number(name, &field(name)).map(|side| side.min(u32::MAX.into()) as usize);
    let shape = Shape::new(side("rows")?, side("cols")?, 1)?;
    let open = match field("open").dyn_into::<Uint8Array>() {
        Ok(bytes) => bytes,
        Err(other) if other.is_object() => Uint8Array::new(&other),
        Err(other) => return Err(bad_value("open", &other).into()),
    };
    Ok(solution(facade::solve_cells(shape, open.to_vec(), &options::read(options)?)?))
}

#[wasm_bindgen(unchecked_return_type = "Diagnosis[]")]
pub fn diagnose(text: &JsValue, output: &JsValue, options: &JsValue) -> Result<JsValue, JsValue> {
    Ok(to_untyped(&facade::diagnose(&as_text(text), &as_text(output), &options::read(options)?)?))
}
