// How much an input, or its solution, holds.

import { kindOf } from "../boards/index.js";

/** @import { Problem, Solution } from "../../build/core.js" */

/** Each frame asks, and there may be 100,000 cases. @type {WeakMap<Problem[], number>} */
const counted = new WeakMap();

/** The cells of all its cases. @param {Problem[]} cases */
export function cellsIn(cases) {
  const cells = counted.get(cases) ?? cases.reduce((sum, it) => sum + kindOf(it).cellCount(it), 0);
  counted.set(cases, cells);
  return cells;
}

/** Whether it is worth giving back: a map of distances can be 100 MB of text. @param {Solution} solution */
export const isBulky = ({ output }) => output.length > 2 ** 20;
