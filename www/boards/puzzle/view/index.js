// The sliding puzzle, as a kind of board.

import { isSameSize } from "../../grid.js";
import { layOut, naturalHeight } from "./board.js";
import { controller } from "./controller.js";
import { code } from "./programs.js";
import { SOLUTION } from "./solution.js";
import { tree, treeSteps } from "./tree.js";
import { WORDS } from "./words.js";

/** @import { Kind } from "../../kind.js" */
/** @import { Puzzle, PuzzleOutline } from "./frame.js" */

/** The largest puzzle whose every board BFS can be watched to visit. */
const MAX_EXHAUSTED_CELLS = 9;

/** @type {Kind<Puzzle, PuzzleOutline>} */
export const puzzle = {
  cellCount: ({ tiles }) => tiles.length,
  isSameFrame: isSameSize,
  workload: () => "unknown",
  naturalHeight,
  layOut,
  legend: ({ t }) => [{ label: t("tileLegend") }],
  controller,
  words: WORDS,
  code,
  solution: SOLUTION,
  tree,
  treeSteps,
  chipLines: ({ rows }) => rows,

  exhaustibleStates({ problem: { tiles }, outline }) {
    if (outline.board.isSolvable || tiles.length > MAX_EXHAUSTED_CELLS) return undefined;
    // Half of all the arrangements can be reached.
    return tiles.reduce((product, _, index) => product * (index + 1), 1) / 2;
  },
};
