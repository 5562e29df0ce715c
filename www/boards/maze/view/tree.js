// A small maze as a graph, whose search can be drawn as a tree.

import { CellCode } from "../../../core/constants.js";
import { positionOf } from "../../grid.js";
import { layeredTree } from "../../layers.js";
import { mazeRun } from "./frame.js";

/** @import { Ui } from "../../../ui/ui.js" */
/** @import { Sketch } from "../../layers.js" */
/** @import { MazeSubject } from "./frame.js" */

const MAX_CELLS = 150;

/** With several planes or floors, a state is more than a place in the picture. @param {MazeSubject} subject */
export const hasTree = ({ problem, outline }) =>
  problem.cells.length <= MAX_CELLS && problem.floors === 1 && outline.board.planes === 1;

/** @param {Ui} ui @returns {Sketch | undefined} */
function sketch({ store, origin }) {
  const run = mazeRun(store);
  if (!hasTree(run)) return undefined;
  const { problem: maze } = run;
  const nodes = new Map();
  maze.cells.forEach((code, cell) => {
    const { row, col } = positionOf(maze, cell);
    const spot = [(col + 0.5) / maze.cols, (row + 0.5) / maze.rows];
    const isNode = code !== CellCode.Wall || run.outline.board.mechanics.style === "dig";
    if (isNode) nodes.set(cell, { name: `${row + origin},${col + origin}`, spot });
  });
  return { nodes, aspect: maze.cols / maze.rows };
}

/** @param {Ui} ui */
export const tree = (ui) => layeredTree(ui, () => sketch(ui));
