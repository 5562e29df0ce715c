// Where each board lies on the canvas: the floors of the main board, then its planes.

import { WHOLE } from "../state/view.js";

/** @import { Scene } from "../../build/core.js" */
/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Box in CSS pixels
 * @typedef {{ zoom: number, x: number, y: number }} Camera
 * @typedef {object} Pane one floor or one plane
 * @property {number} x
 * @property {number} y
 * @property {number} size of a cell
 * @property {number} floor
 * @property {number} [plane]
 * @property {Box} clip the part of the canvas that it may draw in
 */

/** Room for the row and column numbers. */
const GUTTER = 18;
const MAX_CELL = 84;
const MAX_TILE = 112;
const MAX_ZOOMED_CELL = 56;
const PLANES_SHARE = 0.36;
const GAP = 10;
const CAPTION = 18;

/** @param {Scene} scene */
const gutterOf = ({ rows }) => GUTTER + 4 * Math.max(0, String(rows - 1).length - 2);

/** How many boards to put side by side so that cells come out largest. @param {Scene} scene @param {number} count @param {Box} box */
function arrange({ rows, cols }, count, { width, height }) {
  const [gap, caption] = count === 1 ? [0, 0] : count > 48 ? [1, 1] : [GAP, CAPTION];
  let best = { across: 1, down: count, size: 0.001, gap, caption };
  for (let across = 1; across <= count; across++) {
    const down = Math.ceil(count / across);
    const size = Math.min(
      ((width + gap) / across - gap) / cols,
      (height / down - caption) / rows,
      MAX_CELL,
    );
    if (size >= best.size) best = { across, down, size, gap, caption };
  }
  return best;
}

/** @param {Scene} scene @param {number} count @param {Box} box @param {Camera} camera @param {number} ratio */
function tile(scene, count, box, camera, ratio) {
  const fit = arrange(scene, count, box);
  const snap = (/** @type {number} */ length) => Math.floor(length * ratio) / ratio;
  const wanted = fit.size * camera.zoom;
  // Whole device pixels keep the grid even. Tiny cells would lose too much of the canvas that way.
  const size = wanted * ratio >= 8 ? snap(wanted) : wanted;
  const [stepX, stepY] = [scene.cols * size + fit.gap, scene.rows * size + fit.caption];
  const [width, height] = [fit.across * stepX - fit.gap, fit.down * stepY];
  const place = (
    /** @type {number} */ room,
    /** @type {number} */ length,
    /** @type {number} */ middle,
  ) =>
    length <= room
      ? (room - length) / 2
      : Math.max(room - length, Math.min(0, room / 2 - middle * length));
  const sheet = {
    x: box.x + place(box.width, width, camera.x),
    y: box.y + place(box.height, height, camera.y),
    width,
    height,
  };
  const corners = Array.from({ length: count }, (_, index) => ({
    x: snap(sheet.x + (index % fit.across) * stepX),
    y: snap(sheet.y + Math.floor(index / fit.across) * stepY + fit.caption),
    size,
    clip: box,
  }));
  return { corners, sheet, maxZoom: Math.max(1, MAX_ZOOMED_CELL / fit.size) };
}

/**
 * @param {{ scene: Scene, planes: number[] }} view
 * @param {Box} canvas
 * @param {Camera} camera
 * @param {number} ratio device pixels in a CSS pixel
 */
export function layOutMaze({ scene, planes }, canvas, camera, ratio) {
  const below = planes.length ? Math.round(canvas.height * PLANES_SHARE) : 0;
  const [left, top] = scene.floors > 1 ? [2, 2] : [gutterOf(scene), GUTTER];
  const box = {
    x: canvas.x + left,
    y: canvas.y + top,
    width: canvas.width - left - 2,
    height: canvas.height - top - below - 2,
  };
  const { corners, sheet, maxZoom } = tile(scene, scene.floors, box, camera, ratio);
  /** @type {Pane[]} */
  const panes = corners.map((corner, floor) => ({ ...corner, floor }));
  if (below) {
    const strip = {
      x: canvas.x + 2,
      y: box.y + box.height + 6,
      width: canvas.width - 4,
      height: below - 6,
    };
    // A lone plane is laid out as one of two, which leaves room for its caption.
    const { corners } = tile(scene, Math.max(2, planes.length), strip, WHOLE, ratio);
    panes.push(...planes.map((plane, index) => ({ ...corners[index], floor: 0, plane })));
  }
  return { panes, sheet, box, maxZoom };
}

/** @typedef {ReturnType<typeof layOutMaze>} Layout */

/** @param {Scene} scene @param {Box} box @param {number} ratio @returns {Layout} */
export function layOutPuzzle({ rows, cols }, box, ratio) {
  const size = Math.max(
    1,
    Math.floor(Math.min((box.width - 16) / cols, (box.height - 16) / rows, MAX_TILE) * ratio) /
      ratio,
  );
  const [width, height] = [cols * size, rows * size];
  const [x, y] = [
    Math.round(box.x + (box.width - width) / 2),
    Math.round(box.y + (box.height - height) / 2),
  ];
  return {
    panes: [{ x, y, size, floor: 0, clip: box }],
    sheet: { x, y, width, height },
    box,
    maxZoom: 1,
  };
}

/** The height that suits a board at a width. @param {Scene} scene @param {boolean} hasPlanes @param {number} width */
export function naturalHeight(scene, hasPlanes, width) {
  if (scene.target.length) return Math.min(width / scene.cols, MAX_TILE * 0.75) * scene.rows + 16;
  const room = { x: 0, y: 0, width: width - GUTTER - 2, height: width };
  const { down, size, caption } = arrange(scene, scene.floors, room);
  const height = down * (Math.min(size, MAX_ZOOMED_CELL) * scene.rows + caption) + GUTTER + 2;
  return hasPlanes ? height / (1 - PLANES_SHARE) : height;
}

/** The rows and columns of a pane that are in view, each end exclusive. @param {Scene} scene @param {Pane} pane */
export function visibleCells({ rows, cols }, { x, y, size, clip }) {
  return {
    top: Math.max(0, Math.floor((clip.y - y) / size)),
    left: Math.max(0, Math.floor((clip.x - x) / size)),
    bottom: Math.min(rows, Math.ceil((clip.y + clip.height - y) / size)),
    right: Math.min(cols, Math.ceil((clip.x + clip.width - x) / size)),
  };
}
