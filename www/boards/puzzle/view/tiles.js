// A puzzle's tiles, on the way through its solution and as text.

/** @import { Store } from "../../../state/store.js" */
/** @import { OutlineOf, ProblemOf, Run } from "../../kind.js" */
/**
 * @typedef {ProblemOf<"puzzle">} Puzzle
 * @typedef {OutlineOf<"puzzle">} PuzzleOutline
 * @typedef {Run<Puzzle, PuzzleOutline>} PuzzleRun
 */

/** Up to this many cells, every tile is one digit, and the board can be one integer. */
export const MAX_KEY_CELLS = 10;

/** The main search. The page calls into this folder only while that is a puzzle's. @param {Store} store */
export const puzzleRun = (store) => /** @type {PuzzleRun} */ (store.searches.main);

/** @param {Uint8Array} tiles @param {number} a @param {number} b */
export function swap(tiles, a, b) {
  [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  return tiles;
}

/** The board after so many moves of the solution. @param {PuzzleRun} run @param {number} moves */
export function tilesAfter({ problem, solution }, moves) {
  const tiles = problem.tiles.slice();
  const path = solution?.path ?? [];
  for (let move = 1; move <= moves && move < path.length; move++)
    swap(tiles, path[move - 1], path[move]);
  return tiles;
}

/** The board on one line. @param {ArrayLike<number>} tiles */
export const tilesKey = (tiles) => Array.from(tiles).join(tiles.length > MAX_KEY_CELLS ? " " : "");

/** A small board as lines of text. @param {ArrayLike<number>} tiles @param {number} cols */
export function tilesText(tiles, cols) {
  const width = String(tiles.length - 1).length;
  const texts = Array.from(tiles, (tile) => String(tile || "·").padStart(width));
  const line = (/** @type {number} */ row) => texts.slice(row * cols, (row + 1) * cols).join(" ");
  return Array.from({ length: tiles.length / cols }, (_, row) => line(row)).join("\n");
}
