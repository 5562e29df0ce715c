// A maze on a canvas: where its cells are, and which one a point is in.

import { contains } from "../../../ui/draw/camera.js";
import { cellAt, positionOf } from "../../grid.js";
import { drawMaze } from "./draw.js";
import { mazeView, shownPlanes } from "./frame.js";
import { layOutPanes, PAGER_HEIGHT, pagesPlanes } from "./layout.js";
import { pager } from "./pager.js";
import { paneCaption } from "./words.js";

/** @import { Box, Point } from "../../../ui/draw/camera.js" */
/** @import { Position } from "../../grid.js" */
/** @import { Layout, Shot } from "../../kind.js" */
/** @import { Pane } from "./layout.js" */
/** @import { Pager } from "./pager.js" */
/** @import { MazeRun } from "./frame.js" */
/** @typedef {Layout & { paneAt(point: Point): Pane | undefined, pager?: Pager }} MazeLayout */

/** @param {Pane} pane @param {Point} point @returns {Position} */
export function positionIn({ x, y, size, floor }, point) {
  return { floor, row: Math.floor((point.y - y) / size), col: Math.floor((point.x - x) / size) };
}

/** @param {MazeRun} run @param {Shot} shot @param {Box} canvas @param {number} ratio @returns {MazeLayout} */
export function layOut(run, shot, canvas, ratio) {
  const maze = run.problem;
  const planes = shownPlanes(run, shot.time);
  const isPaged = planes.length > 0 && pagesPlanes(canvas.width);
  const above = { ...canvas, height: canvas.height - (isPaged ? PAGER_HEIGHT : 0) };
  const strip = { ...canvas, y: above.y + above.height, height: PAGER_HEIGHT };
  const pages = isPaged ? pager(run, planes, shot.plane, strip) : undefined;
  const { panes, ...frame } = layOutPanes(maze, pages ? [] : planes, above, shot.camera, ratio);
  if (pages) panes[0].plane = pages.plane;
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
    pager: pages,
    rectOf: (cell) => rectAt(positionOf(maze, cell)),
    cellRect: (row, col) => rectAt({ floor: 0, row, col }),
    placeAt(point) {
      const pane = paneAt(point);
      return pane && { cell: cellAt(maze, positionIn(pane, point)) ?? 0, plane: pane.plane };
    },
    draw(context, look) {
      drawMaze(context, mazeView(run, shot), panes, look, (pane) => paneCaption(look, run, pane));
      pages?.draw(context, look);
    },
  };
}
