// Drawing thin walls with the pointer. A stroke that begins on a wall erases, and any other builds.

import { mazeRun } from "./frame.js";
import { edgeBeside, hasWall, toggleWall } from "./thin-walls.js";

/** @import { Point } from "../../../ui/draw/camera.js" */
/** @import { Store } from "../../../state/store.js" */
/** @import { Drag } from "../../kind.js" */
/** @import { Pane } from "./layout.js" */
/** @import { Maze } from "./frame.js" */

/** In rooms. A drag touches an edge from this near, unless it is as near to the edge's end. */
const NEAR = 0.25;

/** The edge that is nearest to a point, and whether it is plainly the one meant. @param {Maze} maze @param {Pane} pane @param {Point} point */
function nearestEdge(maze, pane, point) {
  const [x, y] = [(point.x - pane.x) / pane.size, (point.y - pane.y) / pane.size];
  const room = { floor: 0, row: Math.floor(y), col: Math.floor(x) };
  // From the room's middle.
  const [across, down] = [x - room.col - 0.5, y - room.row - 0.5];
  const isSideways = Math.abs(across) > Math.abs(down);
  const step = isSideways
    ? { rows: 0, cols: Math.sign(across) }
    : { rows: Math.sign(down) || 1, cols: 0 };
  const isPlain = Math.abs(across) > 0.5 - NEAR !== Math.abs(down) > 0.5 - NEAR;
  return {
    edge: edgeBeside(maze, room, step),
    isPlain,
    isInMiddle: Math.hypot(across, down) < 0.36,
  };
}

/** Whether a point is on what stands in a room, and not by its walls. @param {Maze} maze @param {Pane} pane @param {Point} point */
export const isInMiddle = (maze, pane, point) => nearestEdge(maze, pane, point).isInMiddle;

/** @param {Store} store @param {Uint8Array} before the walls @param {Pane} pane @param {Point} first @returns {Drag} */
export function edgeStroke(store, before, pane, first) {
  const { document } = store;
  const maze = mazeRun(store).problem;
  const walls = before.slice();
  const gesture = { isDrag: true };
  let [last, latest] = [first, document.problem];
  /** @type {boolean | undefined} */
  let builds;

  /** @param {Point[]} points @param {boolean} isPress which takes the nearest edge however far */
  function touch(points, isPress) {
    let isChanged = false;
    for (const point of points) {
      const { edge, isPlain } = nearestEdge(maze, pane, point);
      if (!edge || !(isPlain || isPress)) continue;
      builds ??= !hasWall(walls, edge);
      if (hasWall(walls, edge) === builds) continue;
      toggleWall(walls, edge);
      isChanged = true;
    }
    if (isChanged) document.edit({ thinWalls: walls }, gesture);
    latest = document.problem;
  }

  /** Points close enough together that no edge is leapt over. @param {Point} to */
  function lineTo(to) {
    const from = last;
    const length = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (pane.size * NEAR));
    last = to;
    return Array.from({ length }, (_, index) => ({
      x: from.x + ((to.x - from.x) * (index + 1)) / length,
      y: from.y + ((to.y - from.y) * (index + 1)) / length,
    }));
  }

  touch([first], true);
  return {
    extend(points) {
      if (document.problem === latest) touch(points.flatMap(lineTo), false);
    },
    abandon: () => document.abandon(gesture),
  };
}
