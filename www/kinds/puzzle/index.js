// The sliding puzzle, as a kind of board.

import { isSameSize, orderField } from "../grid.js";
import { layOut, naturalHeight } from "./board.js";
import { code } from "./code.js";
import { controller } from "./controller.js";
import { buttons, editor, tools } from "./editor.js";
import { COURSE, EXAMPLES } from "./examples.js";
import { SOLUTION } from "./solution.js";
import { puzzleRun } from "./tiles.js";
import { TREE } from "./tree.js";
import { WORDS } from "./words.js";

/** @import { Kind } from "../kind.js" */
/** @import { Puzzle, PuzzleOutline } from "./tiles.js" */

/** The largest puzzle whose every board BFS can be watched to visit. */
const MAX_EXHAUSTED_CELLS = 9;

/** @type {Kind<Puzzle, PuzzleOutline>} */
export const puzzle = {
  name: "puzzle",
  examples: EXAMPLES,
  course: COURSE,
  cellCount: ({ tiles }) => tiles.length,
  isSameFrame: isSameSize,
  workload: () => "unknown",
  naturalHeight,
  layOut,
  legend: ({ t }) => [{ label: t("tileLegend") }],
  controller,
  tools,
  editor,
  buttons,
  searchOptions: (ui) => [orderField(ui, () => puzzleRun(ui.store).problem.order)],
  words: WORDS,
  code,
  attributes: ({ problem }) => ({ goal: problem.goal.join(" ") }),
  solution: SOLUTION,
  tree: TREE,
  chipLines: ({ rows }) => rows,

  remedies: ({ outline }) =>
    outline.board.otherGoals.map(({ name, tiles }) => ({
      name: `goal.${name}`,
      change: { goal: Uint8Array.from(tiles) },
    })),

  exhaustibleStates({ problem: { tiles }, outline }) {
    if (outline.board.isSolvable || tiles.length > MAX_EXHAUSTED_CELLS) return undefined;
    // Half of all the arrangements can be reached.
    return tiles.reduce((product, _, index) => product * (index + 1), 1) / 2;
  },
};
