// A maze as a still picture: its walls, its ends and its path.

import { CellCode } from "../../../core/constants.js";
import { positionOf } from "../../grid.js";
import { disc, ground, INKS, rounded } from "../../poster.js";

/** @import { Poster } from "../../poster.js" */
/** @import { Maze } from "../view/frame.js" */

/** A larger board is sampled, and a longer path too, so that the picture stays short. */
const [MAX_SIDE, MAX_ROOMS, MAX_POINTS] = [36, 400, 200];

/** A line through each run of such cells, in a grid of every `step`th one. @param {Maze} maze @param {number} step @param {(code: number) => boolean} isDrawn */
function runs({ rows, cols, cells }, step, isDrawn) {
  let path = "";
  for (let row = 0; row * step < rows; row++) {
    const marks = Array.from({ length: Math.ceil(cols / step) }, (_, col) =>
      Number(isDrawn(cells[(row * cols + col) * step])),
    );
    const found = [...marks.join("").matchAll(/(0*)(1+)/g)];
    if (found.length > 0)
      path += `M0 ${row}.5${found.map(([, gap, run]) => `m${gap.length} 0h${run.length}`).join("")}`;
  }
  return path;
}

/** @param {Maze} maze */
function thinWalls({ thinWalls, rows, cols }) {
  if (!thinWalls) return "";
  const sides = Array.from(thinWalls.length > MAX_ROOMS ? [] : thinWalls, (code, room) => {
    const corner = `M${(room % cols) + 1} ${Math.floor(room / cols) + 1}`;
    const has = (/** @type {number} */ side) => code === side || code === CellCode.BothWalls;
    return (
      (has(CellCode.RightWall) ? `${corner}v-1` : "") +
      (has(CellCode.LowerWall) ? `${corner}h-1` : "")
    );
  });
  return `<path d="M0 0h${cols}v${rows}H0z${sides.join("")}" fill="none" stroke="currentColor" stroke-width=".1"></path>`;
}

/** Only the lowest floor is drawn. @param {Maze} maze @param {ArrayLike<number>} path @returns {Poster} */
export function poster(maze, path) {
  const { rows, cols } = maze;
  const step = Math.ceil(Math.max(rows, cols) / MAX_SIDE);
  /** @param {string} colour @param {number} opacity @param {(code: number) => boolean} isDrawn */
  const fill = (colour, opacity, isDrawn) => {
    const d = runs(maze, step, isDrawn);
    return (
      d &&
      `<path d="${d}" stroke="${colour}" opacity="${opacity}" transform="scale(${step})" shape-rendering="crispEdges"></path>`
    );
  };
  /** @param {number} cell */
  const middle = (cell) => {
    const { row, col } = positionOf(maze, cell);
    return [col + 0.5, row + 0.5];
  };
  const every = Math.ceil(path.length / MAX_POINTS);
  const points = Array.from(maze.floors > 1 ? [] : path).filter(
    (_, at) => at % every === 0 || at === path.length - 1,
  );
  const line =
    points.length > 1
      ? `<polyline points="${points.map(middle).join(" ")}" fill="none" stroke="${INKS.path}" stroke-width="${rounded(0.25 * step)}" stroke-linejoin="round"></polyline>`
      : "";
  const ends = /** @type {const} */ (["start", "goal"]).map((end) => {
    const cell = maze[end] ?? Infinity;
    const [x, y] = middle(cell);
    return cell < rows * cols ? disc(x, y, 0.36 * step, INKS[end]) : "";
  });
  // Of costs and heights, the greater half are shaded.
  const middleLevel = (CellCode.FirstLevel + maze.cells.reduce((a, b) => Math.max(a, b))) / 2;
  const parts = [
    ground(maze, maze.floors === 1 && !maze.thinWalls),
    fill("currentColor", 0.75, (code) => code === CellCode.Wall),
    fill(
      "currentColor",
      0.25,
      (code) => code >= CellCode.Lever && (code < CellCode.FirstLevel || code > middleLevel),
    ),
    fill(INKS.start, 1, (code) => code === CellCode.Source),
    fill(INKS.goal, 1, (code) => code === CellCode.Exit),
    fill(INKS.hazard, 1, (code) => code === CellCode.Hazard),
    thinWalls(maze),
    line,
    ...ends,
  ];
  return { width: cols, height: rows, markup: parts.join("") };
}
