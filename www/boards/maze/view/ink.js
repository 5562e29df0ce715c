// What a tool does to the cell that it is pressed on.

import { CellCode } from "../../../core/constants.js";
import { positionOf } from "../../grid.js";
import { hasLevels } from "./frame.js";

/** @import { Tool } from "../../kind.js" */
/** @import { Maze, MazeSubject } from "./frame.js" */
/** @typedef {"start" | "goal" | number} Ink an end to move, or a `CellCode` to draw */

/** Whether an end leaves the cell under it as it is. Otherwise it opens it. @param {MazeSubject} subject */
export const endsKeepTheirCells = ({ problem, outline }) =>
  hasLevels(problem) || outline.board.mechanics.endsMayBeWalls;

/** @param {Maze} maze @param {number} cell @returns {Ink} */
function nearerEnd(maze, cell) {
  const { row, col } = positionOf(maze, cell);
  const distance = (end = 0) =>
    Math.hypot(positionOf(maze, end).row - row, positionOf(maze, end).col - col);
  return distance(maze.start) < distance(maze.goal) ? "start" : "goal";
}

/** @param {MazeSubject} subject @param {number} cell @param {Tool} tool @returns {Ink} */
export function inkAt(subject, cell, tool) {
  const { problem: maze, outline } = subject;
  const { brushes } = outline.board;
  const code = maze.cells[cell];
  if (tool === "start" || tool === "goal") {
    // Where there are several starts or goals, this adds one more.
    const several = tool === "start" ? CellCode.Source : CellCode.Exit;
    return maze[tool] === undefined && brushes.includes(several) ? several : tool;
  }
  if (tool === "default" || !endsKeepTheirCells(subject)) {
    if (cell === maze.goal) return "goal";
    if (cell === maze.start) return "start";
  }
  if (hasLevels(maze)) {
    const next = brushes.indexOf(code) + (tool === "lower" ? -1 : 1);
    return typeof tool === "number" ? tool : (brushes.at(next % brushes.length) ?? code);
  }
  if (typeof tool === "number")
    return tool !== CellCode.Wall && code === tool ? CellCode.Open : tool;
  if (maze.scenery === "chessboard") return nearerEnd(maze, cell);
  if (code !== CellCode.Open || maze.thinWalls) return CellCode.Open;
  return brushes.includes(CellCode.Wall) ? CellCode.Wall : CellCode.Source;
}
