// Boards for the browser tests, and the solver that the page must agree with.

import { readFileSync } from "node:fs";
import { initSync } from "../../build/core.js";
import { init } from "../../dist/index.js";

export { advice } from "../../build/core.js";
export { solve } from "../../dist/index.js";

await init();
initSync({ module: readFileSync(new URL("../../build/core.wasm", import.meta.url)) });

export const lines = (text) => text.replaceAll("/", "\n");

export const SAMPLE = lines("4 6/101111/101010/101011/111011");
export const EASY_PUZZLE = lines("1 0 3/4 2 5/7 8 6");
export const HARDEST_PUZZLE = lines("8 6 7/2 5 4/3 0 1");
export const UNSOLVABLE_PUZZLE = lines("3 6 0/8 1 2/7 4 5");

/** A header and `rows` lines of `symbolAt(row, col)`. */
export function gridText(header, rows, cols, symbolAt) {
  const line = (_, row) => Array.from({ length: cols }, (_, col) => symbolAt(row, col)).join("");
  return [header, ...Array.from({ length: rows }, line)].join("\n");
}

export const openMaze = (rows, cols = rows) =>
  `${rows} ${cols}${`\n${"1".repeat(cols)}`.repeat(rows)}`;

/** The largest judge input: `boj-14442` with K = 10, where every plane is reached. */
export const wallBreaker = () =>
  gridText("1000 1000 10", 1000, 1000, (row, col) => Number(row % 3 === 1 && col % 3 === 1));

/** For boj-1600: 100 × 100, with the goal walled in, so that every state is searched. */
export function monkeyWalk(jumps) {
  const isWall = (row, col) => row > 96 && col > 96 && row + col < 198;
  return gridText(`${jumps}\n100 100`, 100, 100, (row, col) => `${Number(isWall(row, col))} `);
}

export const casesOf = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8")).cases;

/** Gives whole numbers below a bound, the same ones for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
