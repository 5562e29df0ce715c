//! The npm package's solve functions.

use super::arguments::Argument;
use super::convert::{solution, to_untyped};
use super::options;
use crate::facade;
use crate::maze::Shape;
use crate::read::Choice;
use crate::registry::BoardKind;
use crate::solution::Solution;
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn solve_text(board: &JsValue, choice: Choice, options: &JsValue) -> Result<Ts<Solution>, JsValue> {
    let options = options::read(options)?;
    let reading = facade::read(&Argument::new("input", board).text()?, choice, &options)?;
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
    let record = Argument::new("input", maze);
    if !record.is_record() {
        return solve_text(maze, Choice::Kind(BoardKind::Maze), options);
    }
    let side =
        |name| record.field(name)?.whole_number().map(|side| side.min(u32::MAX.into()) as usize);
    let shape = Shape::new(side("rows")?, side("cols")?, 1)?;
    let open = record.field("open")?.bytes(shape.len())?;
    Ok(solution(facade::solve_cells(shape, open, &options::read(options)?)?))
}

#[wasm_bindgen(unchecked_return_type = "Diagnosis[]")]
pub fn diagnose(text: &JsValue, output: &JsValue, options: &JsValue) -> Result<JsValue, JsValue> {
    let (text, output) =
        (Argument::new("input", text).text()?, Argument::new("output", output).text()?);
    Ok(to_untyped(&facade::diagnose(&text, &output, &options::read(options)?)?))
}
