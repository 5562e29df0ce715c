// Nathan Sturtevant's Moving AI maps and scenarios, read from outside the project.

import { existsSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../shared/data/movingai/", import.meta.url);

export const isPresent = existsSync(FOLDER);
export const STREETS_AND_ROOMS = ["Boston_0_256", "Berlin_0_1024", "8room_000"];
export const MAPS = [...STREETS_AND_ROOMS, "random512-25-0", "maze512-1-0"];

/** @param {string} file */
const textOf = (file) => readFileSync(new URL(file, FOLDER), "utf8");
/** @param {string} text */
const linesOf = (text) => text.trim().split(/\r?\n/);

/**
 * A map as text and as `{ rows, cols, open }`, with its scenarios.
 * @param {string} name
 */
export function load(name) {
  const text = textOf(`${name}.map`);
  const lines = linesOf(text).slice(4);
  const open = Uint8Array.from(lines.join(""), (symbol) => ".GS".includes(symbol));
  const scenarios = linesOf(textOf(`${name}.map.scen`))
    .slice(1)
    .map((line) => {
      const [startX, startY, goalX, goalY, length] = line.split(/\s+/).slice(4).map(Number);
      return { start: [startY, startX], goal: [goalY, goalX], length };
    });
  return { text, maze: { rows: lines.length, cols: lines[0].length, open }, scenarios };
}

/**
 * Some lengths are recorded to six digits only.
 * @param {number} answer
 * @param {number} length
 */
export function matches(answer, length) {
  return Math.abs(answer - length) <= 1e-5 * length;
}

/**
 * About `count` scenarios, spread evenly from the shortest to the longest.
 * @param {{ start: number[], goal: number[], length: number }[]} scenarios
 * @param {number} count
 */
export function sample(scenarios, count) {
  const stride = Math.floor(scenarios.length / count);
  return scenarios.filter((_, index) => index % stride === stride >> 1);
}
