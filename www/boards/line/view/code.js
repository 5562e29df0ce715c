// The code that is shown for a line's search.

import { pseudocode } from "../../pseudocode.js";

/** @import { LineSubject } from "./frame.js" */

/** @param {LineSubject} subject */
export function code(subject) {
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
