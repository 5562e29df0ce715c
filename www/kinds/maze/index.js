// The maze, as a kind of board.

import { isSameSize, orderField, positionOf } from "../grid.js";
import { layOut } from "./board.js";
import { code } from "./code.js";
import { controller } from "./controller.js";
import { buttons, editor, tools } from "./editor.js";
import { COURSE, EXAMPLES } from "./examples.js";
import { naturalHeight } from "./layout.js";
import { legend } from "./legend.js";
import { hasPlanes, mazeRun } from "./view.js";
import { WORDS } from "./words.js";

/** @import { Kind } from "../kind.js" */
/** @import { Maze, MazeOutline } from "./view.js" */

/** Up to this many cells and states, a maze is solved before the next frame is drawn. */
const INSTANT_CELLS = 100 * 100;
const INSTANT_STATES = 4 * INSTANT_CELLS;

/** @type {Kind<Maze, MazeOutline>} */
export const maze = {
  name: "maze",
  examples: EXAMPLES,
  course: COURSE,
  cellCount: ({ cells }) => cells.length,
  floors: ({ floors }) => floors,
  isSameFrame: isSameSize,
  workload: ({ problem, outline: { states = 0 } }) =>
    problem.cells.length <= INSTANT_CELLS && states <= INSTANT_STATES ? "instant" : "large",
  naturalHeight: (run, width) => naturalHeight(run.problem, hasPlanes(run), width),
  layOut,
  legend,
  controller,
  tools,
  editor,
  buttons,
  words: WORDS,
  code,

  description: ({ description, moves }) =>
    description && { symbols: description.symbols, moves, count: description.count },

  searchOptions(ui) {
    const order = () => {
      const { problem } = mazeRun(ui.store);
      return problem.moves === "knight" ? undefined : problem.order;
    };
    return [orderField(ui, order)];
  },

  attributes({ problem, outline }) {
    const entries = outline.omissions.map((name) => {
      if (name === "moves") return [name, problem.moves];
      const { row, col } = positionOf(problem, problem[name] ?? 0);
      return [name, `${row},${col}`];
    });
    return Object.fromEntries(entries);
  },
};
