// Walls that are lines between rooms. A room holds the wall on its right and the one below it.

import { CellCode } from "../../../core/constants.js";
import { cellAt } from "../../grid.js";
import { visibleCells } from "./layout.js";

/** @import { Offset, Position } from "../../grid.js" */
/** @import { Drawing } from "./draw.js" */
/** @import { Maze } from "./frame.js" */
/** @typedef {{ room: number, side: "right" | "lower" }} Edge */

/** Between smaller rooms, the walls would hide all else. */
const MIN_ROOM = 2;
const ROOMS = [CellCode.Open, CellCode.RightWall, CellCode.LowerWall, CellCode.BothWalls];
const BITS = { right: 1, lower: 2 };

/** @param {Uint8Array} walls @param {Edge} edge */
export const hasWall = (walls, { room, side }) => (ROOMS.indexOf(walls[room]) & BITS[side]) > 0;

/** @param {Uint8Array} walls @param {Edge} edge */
export function toggleWall(walls, { room, side }) {
  walls[room] = ROOMS[ROOMS.indexOf(walls[room]) ^ BITS[side]];
}

/** The edge that a step from a room crosses; none at the border. @param {Maze} maze @param {Position} from @param {Pick<Offset, "rows" | "cols">} step @returns {Edge | undefined} */
export function edgeBeside(maze, from, { rows, cols }) {
  const here = cellAt(maze, from);
  const there = cellAt(maze, { floor: 0, row: from.row + rows, col: from.col + cols });
  if (here === undefined || there === undefined || here === there) return undefined;
  return { room: Math.min(here, there), side: rows ? "lower" : "right" };
}

/** @param {Drawing} drawing */
export function drawThinWalls({ context, view: { maze }, pane, palette }) {
  const { thinWalls: walls, rows, cols } = maze;
  const { size } = pane;
  if (!walls || size < MIN_ROOM) return;
  const { top, left, bottom, right } = visibleCells(maze, pane);
  const width = Math.min(size / 3, Math.max(2, Math.min(4, Math.round(size / 10))));
  /** @type {(row: number, col: number, down: number, across: number) => void} */
  const wall = (row, col, down, across) =>
    context.fillRect(
      pane.x + col * size - width / 2,
      pane.y + row * size - width / 2,
      across * size + width,
      down * size + width,
    );
  context.fillStyle = palette.wall;
  for (const row of [0, rows]) wall(row, left, 0, right - left);
  for (const col of [0, cols]) wall(top, col, bottom - top, 0);
  for (let row = Math.max(0, top - 1); row < bottom; row++) {
    for (let col = Math.max(0, left - 1); col < right; col++) {
      const room = row * cols + col;
      if (hasWall(walls, { room, side: "right" })) wall(row, col + 1, 1, 0);
      if (hasWall(walls, { room, side: "lower" })) wall(row + 1, col, 0, 1);
    }
  }
}
