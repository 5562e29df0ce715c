// A maze on a canvas: where its cells are, and which one a point is in.

import { contains } from "../../draw/camera.js";
import { cellAt, positionOf } from "../grid.js";
import { drawMaze } from "./draw.js";
import { layOutPanes } from "./layout.js";
import { mazeView, shownPlanes } from "./view.js";
import { paneCaption } from "./words.js";

/** @import { Box, Point } from "../../draw/camera.js" */
/** @import { Position } from "../grid.js" */
/** @import { Layout, Shot } from "../kind.js" */
/** @import { Pane } from "./layout.js" */
/** @import { MazeRun } from "./view.js" */
/** @typedef {Layout & { paneAt(point: Point): Pane | undefined }} MazeLayout */

/** @param {Pane} pane @param {Point} point @returns {Position} */
export function positionIn({ x, y, size, floor }, point) {
  return { floor, row: Math.floor((point.y - y) / size), col: Math.floor((point.x - x) / size) };
}

/** @param {MazeRun} run @param {Shot} shot @param {Box} canvas @param {number} ratio @returns {MazeLayout} */
export function layOut(run, shot, canvas, ratio) {
  const maze = run.problem;
  const planes = shownPlanes(run, shot.time);
  const { panes, ...frame } = layOutPanes(maze, planes, canvas, shot.camera, ratio);
  /** @param {Position} position */
  const rectAt = ({ floor, row, col }) => {
    const { x, y, size } = panes[floor];
    return { x: x + col * size, y: y + row * size, width: size, height: size };
  };
  /** @param {Point} point */
  const paneAt = (point) =>
    panes.find(
      (pane) => contains(pane.clip, point) && cellAt(maze, positionIn(pane, point)) !== undefined,
    );
  return {
    ...frame,
    paneAt,
    rectOf: (cell) => rectAt(positionOf(maze, cell)),
    cellRect: (row, col) => rectAt({ floor: 0, row, col }),
    placeAt(point) {
      const pane = paneAt(point);
      return pane && { cell: cellAt(maze, positionIn(pane, point)) ?? 0, plane: pane.plane };
    },
    draw(context, look) {
      drawMaze(context, mazeView(run, shot), panes, look.palette, (pane) =>
        paneCaption(look, run, pane),
      );
    },
  };
}
