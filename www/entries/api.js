// The npm package: the solve functions, in browsers and in Node.

import * as core from "../../build/core.js";
import { plainCells, plainOptions, plainText } from "../core/arguments.js";
import { tryCore } from "../core/instance.js";
import { loadWasm } from "../core/wasm.js";

/** @import { Diagnosis, Options, Solution } from "../../build/core.js" */
/** @typedef {readonly ArrayLike<number | string>[]} Rows */

let isReady = false;

/** @template T @param {() => T} useCore */
function call(useCore) {
  if (!isReady) throw new Error("bfs-playground: call `await init()` first");
  const { value, error } = tryCore(useCore);
  if (error) throw error;
  return value;
}

/** @param {unknown} board @param {unknown} options @param {core.BoardKind} [kind] */
const solveText = (board, options, kind) =>
  core.solve(plainText("input", board), plainOptions(options), kind);

/**
 * Loads the solver. Await it once before the other functions; calling it again is harmless.
 * @returns {Promise<void>}
 */
export async function init() {
  await loadWasm();
  isReady = true;
}

/**
 * Solves a judge's input, detecting its kind and its rules.
 * @param {string} text
 * @param {Options} [options]
 * @returns {Solution}
 */
export function solve(text, options) {
  return call(() => solveText(text, options));
}

/**
 * Solves a maze. `open` has a byte a cell, row by row: 1 is open and 0 a wall.
 * @param {string | Rows | { rows: number, cols: number, open: Uint8Array }} maze
 * @param {Options} [options]
 * @returns {Solution}
 */
export function solveMaze(maze, options) {
  return call(() => {
    const cells = plainCells(maze);
    if (!cells) return solveText(maze, options, "maze");
    return core.solveCells(cells.rows, cells.cols, cells.open, plainOptions(options));
  });
}

/**
 * Solves a sliding puzzle, in which 0 is the blank.
 * @param {string | Rows} board
 * @param {Options} [options]
 * @returns {Solution}
 */
export function solvePuzzle(board, options) {
  return call(() => solveText(board, options, "puzzle"));
}

/**
 * The classic mistakes that end as a learner's program did on this input; none for a right output.
 * @param {string} text
 * @param {number | string} output what the program printed, or `"timeout"` or `"crash"`
 * @param {Options} [options]
 * @returns {Diagnosis[]}
 */
export function diagnose(text, output, options) {
  return call(() =>
    core.diagnose(plainText("input", text), plainText("output", output), plainOptions(options)),
  );
}
