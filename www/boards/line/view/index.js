// The number line, as a kind of board.

import { pseudocode } from "../../pseudocode.js";
import { layOut, naturalHeight } from "./board.js";
import { controller } from "./controller.js";
import { legend } from "./glyphs.js";
import { clampTo, stretchOf } from "./stretch.js";
import { WORDS } from "./words.js";

/** @import { Kind } from "../../kind.js" */
/** @import { Line, LineOutline, LineSubject } from "./frame.js" */

/** @param {LineSubject} subject */
function code(subject) {
  const { problem, outline } = subject;
  const { lift } = problem;
  const { countsWays, listsPath } = outline.board;
  const setUp = lift
    ? [`moves = x + ${lift.up}, x - ${lift.down}`, `top = ${lift.floors}`]
    : ["moves = x - 1, x + 1, 2 * x", "top = max(start, goal + 1)"];
  const recipe = {
    setUp: [...setUp, countsWays && "start.ways = 1; every other ways = 0"],
    tryMove: [
      "next = move(cur)",
      `if next < ${outline.board.lowest} or next > top: skip @outside`,
      outline.costs !== "unit" && "cost = 0 if move is 2 * x, else 1",
      countsWays && "if next is new or next.dist == cur.dist + 1:",
      countsWays && ["next.ways += cur.ways"],
      listsPath && "if next is new: next.parent = cur",
    ],
    goal: "is the goal",
    found: `cur.dist${countsWays ? ", cur.ways" : ""}${listsPath ? ", cur's parents" : ""}`,
    isAtGoal: problem.start === problem.goal,
  };
  return { pseudocode: pseudocode(subject, recipe) };
}

/** Up to this position, a line is solved before the next frame is drawn. */
const INSTANT_POSITIONS = 200_000;
/** About the length of a line's text, which is all that it stores. */
const STORED = 20;

/** @type {Kind<Line, LineOutline>} */
export const line = {
  cellCount: () => STORED,
  // With both ends elsewhere, another stretch is drawn, and the old view of it means nothing.
  isSameFrame: (a, b) => a.start === b.start || a.goal === b.goal,
  nearestCell: (run, position) => clampTo(stretchOf(run), position),
  workload: ({ outline }) => (outline.board.highest <= INSTANT_POSITIONS ? "instant" : "large"),
  naturalHeight,
  layOut,
  legend,
  controller,
  words: WORDS,
  code,
};
