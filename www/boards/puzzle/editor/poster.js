// A puzzle as a still picture: its tiles.

import { ground, label } from "../../poster.js";

/** @import { Poster } from "../../poster.js" */
/** @import { Puzzle } from "../view/frame.js" */

/** A tile's side. Browsers may set a least size for text, so the picture's units are small. */
const SIDE = 40;

/** @param {Puzzle} puzzle @returns {Poster} */
export function poster(puzzle) {
  const { rows, cols } = puzzle;
  const tiles = Array.from(puzzle.tiles, (tile, cell) => ({
    tile,
    x: (cell % cols) * SIDE,
    y: Math.floor(cell / cols) * SIDE,
  })).filter(({ tile }) => tile > 0);
  const squares = tiles.map(({ x, y }) => `M${x + 2} ${y + 2}h36v36h-36z`).join("");
  const numbers = tiles
    .map(({ tile, x, y }) => label(x + SIDE / 2, y + SIDE / 2, 16, tile))
    .join("");
  const markup = `<g transform="scale(${SIDE})">${ground(puzzle)}</g><path d="${squares}" opacity=".14"></path>${numbers}`;
  return { width: cols * SIDE, height: rows * SIDE, markup };
}
