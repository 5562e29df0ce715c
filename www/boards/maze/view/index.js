// The maze, as a kind of board.

import { isSameSize } from "../../grid.js";
import { layOut } from "./board.js";
import { code } from "./code.js";
import { controller } from "./controller.js";
import { hasPlanes } from "./frame.js";
import { naturalHeight } from "./layout.js";
import { legend } from "./legend.js";
import { hasTree, tree } from "./tree.js";
import { WORDS } from "./words.js";

/** @import { Kind } from "../../kind.js" */
/** @import { Maze, MazeOutline } from "./frame.js" */

/** Up to this many cells and states, a maze is solved before the next frame is drawn. */
const INSTANT_CELLS = 100 * 100;
const INSTANT_STATES = 4 * INSTANT_CELLS;

/** @type {Kind<Maze, MazeOutline>} */
export const maze = {
  cellCount: ({ cells }) => cells.length,
  floors: ({ floors }) => floors,
  isSameFrame: isSameSize,
  workload: ({ problem, outline: { states = 0 } }) =>
    problem.cells.length <= INSTANT_CELLS && states <= INSTANT_STATES ? "instant" : "large",
  naturalHeight: (run, width) => naturalHeight(run.problem, hasPlanes(run), width),
  layOut,
  legend,
  controller,
  words: WORDS,
  code,
  tree,
  hasTree,

  description: ({ description, moves }) =>
    description && { symbols: description.symbols, moves, count: description.count },
};
