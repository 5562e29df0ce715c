// Other libraries, from corner to corner of the same input, their own grid building included.
// Each gives the number of cells on its path, or 0 when it finds none.

import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import PF from "pathfinding";

/**
 * Rows in which 1 is a wall.
 * @param {import("./mazes.mjs").Maze} maze
 */
function wallRows({ rows, cols, open }) {
  const matrix = [];
  for (let row = 0; row < rows; row++) {
    const line = new Array(cols);
    for (let col = 0; col < cols; col++) line[col] = 1 - open[row * cols + col];
    matrix.push(line);
  }
  return matrix;
}

/** @param {new () => { findPath: Function }} Finder */
function pathFindingJs(Finder) {
  return (maze) =>
    new Finder().findPath(0, 0, maze.cols - 1, maze.rows - 1, new PF.Grid(wallRows(maze))).length;
}

/** @param {import("./mazes.mjs").Maze} maze */
function easyStar(maze) {
  const finder = new EasyStar.js();
  let cells = 0;
  finder.enableSync();
  finder.setGrid(wallRows(maze));
  finder.setAcceptableTiles([0]);
  finder.findPath(0, 0, maze.cols - 1, maze.rows - 1, (path) => {
    cells = path?.length ?? 0;
  });
  finder.calculate();
  return cells;
}

/** @param {import("./mazes.mjs").Maze} maze */
function l1PathFinder({ rows, cols, open }) {
  const walls = open.map((cell) => 1 - cell);
  const steps = createPlanner(ndarray(walls, [rows, cols])).search(0, 0, rows - 1, cols - 1, []);
  return Number.isFinite(steps) ? steps + 1 : 0;
}

/** `lead` is how many times faster `auto` is meant to be. */
export const PEERS = [
  { name: "PathFinding.js BFS", solve: pathFindingJs(PF.BreadthFirstFinder), lead: 50 },
  { name: "PathFinding.js A*", solve: pathFindingJs(PF.AStarFinder), lead: 50 },
  { name: "`easystarjs`", solve: easyStar, lead: 1 },
  { name: "`l1-path-finder`", solve: l1PathFinder, lead: 1 },
];
