// The code that is shown for a puzzle's search.

import { directionNames } from "../../grid.js";
import { programs } from "../../programs.js";
import { MISTAKE, pseudocode } from "../../pseudocode.js";
import { programBodies } from "./programs.js";

/** @import { Subject } from "../../kind.js" */
/** @import { Puzzle, PuzzleOutline } from "./tiles.js" */

/** @param {Subject<Puzzle, PuzzleOutline>} subject */
export function code(subject) {
  const { problem, outline, mistake } = subject;
  if (outline.board.hasProgram && outline.algorithm === "bfs" && !mistake)
    return programs(problem.order, programBodies(problem));
  const boundsCheck =
    mistake === "blank-wraps"
      ? `if the blank leaves the flat array: skip${MISTAKE} @outside`
      : "if the blank leaves the board: skip @outside";
  const recipe = {
    setUp: [`moves = ${directionNames(problem.order)}`],
    tryMove: [boundsCheck, "next = cur with the blank moved"],
    goal: "is the goal",
    isAtGoal: problem.tiles.every((tile, cell) => tile === problem.goal[cell]),
  };
  return { pseudocode: pseudocode(subject, recipe) };
}
