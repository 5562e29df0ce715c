// What the kinds that have rows and columns share.

/** @import { Words } from "./kind.js" */
/**
 * @typedef {{ rows: number, cols: number, floors?: number }} Size
 * @typedef {{ floor: number, row: number, col: number }} Position may be off the board
 * @typedef {{ floors: number, rows: number, cols: number }} Offset
 */

/** @type {Record<string, Offset | undefined>} */
export const ARROW_KEYS = {
  ArrowUp: { floors: 0, rows: -1, cols: 0 },
  ArrowDown: { floors: 0, rows: 1, cols: 0 },
  ArrowLeft: { floors: 0, rows: 0, cols: -1 },
  ArrowRight: { floors: 0, rows: 0, cols: 1 },
  PageUp: { floors: 1, rows: 0, cols: 0 },
  PageDown: { floors: -1, rows: 0, cols: 0 },
};
/** @type {Record<string, string>} */
const DIRECTIONS = { U: "up", D: "down", L: "left", R: "right" };

/** @param {Size} size @param {number} cell @returns {Position} */
export function positionOf({ rows, cols }, cell) {
  const line = Math.floor(cell / cols);
  return { floor: Math.floor(line / rows), row: line % rows, col: cell % cols };
}

/** The cell at a position; none off the board. @param {Size} size @param {Position} position */
export function cellAt({ rows, cols, floors = 1 }, { floor, row, col }) {
  const isInside = row >= 0 && row < rows && col >= 0 && col < cols && floor >= 0 && floor < floors;
  return isInside ? (floor * rows + row) * cols + col : undefined;
}

/** @param {Size} size @param {number} cell @param {Offset} offset @returns {Position} */
export function positionBeside(size, cell, { floors, rows, cols }) {
  const { floor, row, col } = positionOf(size, cell);
  return { floor: floor + floors, row: row + rows, col: col + cols };
}

/** @param {Size} a @param {Size} b */
export const isSameSize = (a, b) => a.rows === b.rows && a.cols === b.cols && a.floors === b.floors;

/** @param {Size} size */
export const sizeText = ({ rows, cols }) => `${rows} × ${cols}`;

/** `(row, col)`, with the floor first in a box. @param {Words} words @param {Size} size @param {Position} position */
export function coordinates({ origin }, { floors = 1 }, { floor, row, col }) {
  const numbers = floors > 1 ? [floor, row, col] : [row, col];
  return `(${numbers.map((number) => number + origin).join(", ")})`;
}

/** A neighbour order as pseudocode says it. @param {string} order such as "UDLR" */
export const directionNames = (order) => [...order].map((it) => DIRECTIONS[it]).join(", ");
