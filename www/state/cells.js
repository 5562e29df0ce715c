// The values in a maze's `cells`, as the core defines them.

/** @import { Scene } from "../../build/core.js" */

export const WALL = 0;
export const OPEN = 1;
export const EXIT = 2;
export const SOURCE = 3;
export const HAZARD = 4;
export const LEVER = 5;
export const FIRST_KEY = 8;
export const FIRST_DOOR = 16;

/** The letter of a key or a door. @param {number} cell */
export function letterOf(cell) {
  return cell >= FIRST_DOOR ? "ABCDEF"[cell - FIRST_DOOR] : "abcdef"[cell - FIRST_KEY];
}

/** @param {{ rows: number, cols: number }} size @param {number} cell */
export function positionOf({ rows, cols }, cell) {
  const line = Math.floor(cell / cols);
  return { floor: Math.floor(line / rows), row: line % rows, col: cell % cols };
}

/**
 * The cell at a position; none off the board.
 * @param {{ rows: number, cols: number, floors: number }} size
 * @param {{ floor: number, row: number, col: number }} position
 */
export function cellAt({ rows, cols, floors }, { floor, row, col }) {
  const isInside = row >= 0 && row < rows && col >= 0 && col < cols && floor >= 0 && floor < floors;
  return isInside ? (floor * rows + row) * cols + col : undefined;
}

/** Whether a cell means the same in both. @param {Scene} a @param {Scene} b */
export function isSameFrame(a, b) {
  return a.rules === b.rules && a.rows === b.rows && a.cols === b.cols && a.floors === b.floors;
}

/**
 * Where a plane's cells begin in a replay's marks. The merged board comes first.
 * @param {{ cells: Uint8Array }} scene
 * @param {number | undefined} plane
 */
export function layerStart({ cells }, plane) {
  return plane === undefined ? 0 : (plane + 1) * cells.length;
}
