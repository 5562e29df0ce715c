// A line on a canvas: where its positions are, and which one a point is at.

import { placeSheet } from "../../../ui/draw/camera.js";
import { drawLine } from "./draw.js";
import { lineView, MIN_SPACING, NUMBERS } from "./frame.js";
import { clampTo, stretchOf, withEnds } from "./stretch.js";

/** @import { Box, Point } from "../../../ui/draw/camera.js" */
/** @import { Layout, Shot } from "../../kind.js" */
/** @import { Axis } from "./frame.js" */
/** @import { LineRun } from "./frame.js" */
/** @typedef {Layout & { axis: Axis, isNear(point: Point): boolean }} LineLayout */

const MAX_SPACING = 64;
const ZOOMED_SPACING = 36;
const MAX_BEAD = 34;
const LONE_BEAD = 22;
const MAX_HEIGHT = 340;
/** The share of the height that is above the axis, where moves only step back, and where they leap. */
const ABOVE = { stepsBack: 0.6, leapsBack: 0.48 };
/** A point this far above or below the axis is still on the line. */
const REACH = 40;

/** @param {LineRun} _run @param {number} width */
export const naturalHeight = (_run, width) => Math.max(200, Math.min(MAX_HEIGHT, width * 0.45));

/** @param {LineRun} run @param {Shot} shot @param {Box} canvas @returns {LineLayout} */
export function layOut(run, shot, canvas) {
  const stretch = shot.held ? withEnds(shot.held, run.problem) : stretchOf(run);
  const count = stretch.last - stretch.first + 1;
  // The beads and the numbers at the two ends need more than a crowded position's own width.
  const inset = canvas.width / count < MIN_SPACING + 1 ? LONE_BEAD : 3;
  const box = { ...canvas, x: canvas.x + inset, width: Math.max(1, canvas.width - 2 * inset) };
  const fitting = Math.min(MAX_SPACING, box.width / count);
  const spacing = fitting * shot.camera.zoom;
  const height = Math.min(MAX_HEIGHT, box.height);
  const sheet = placeSheet(box, spacing * count, height, shot.camera);
  const bead = spacing < MIN_SPACING ? LONE_BEAD : Math.min(MAX_BEAD, spacing * 0.94);
  const y = Math.round(sheet.y + height * (run.problem.lift ? ABOVE.leapsBack : ABOVE.stepsBack));

  const xOf = (/** @type {number} */ at) => sheet.x + (at - stretch.first + 0.5) * spacing;
  const positionAt = (/** @type {number} */ x) =>
    stretch.first + Math.floor((x - sheet.x) / spacing);
  /** @type {Axis} */
  const axis = {
    stretch,
    visible: {
      first: clampTo(stretch, positionAt(canvas.x)),
      last: clampTo(stretch, positionAt(canvas.x + canvas.width)),
    },
    box: canvas,
    y,
    spacing,
    bead,
    above: y - sheet.y - bead / 2 - 18,
    below: sheet.y + height - y - bead / 2 - NUMBERS - 16,
    xOf,
    positionAt,
  };
  const isNear = (/** @type {Point} */ point) => Math.abs(point.y - y) <= REACH;
  const rectOf = (/** @type {number} */ position) => ({
    x: xOf(position) - spacing / 2,
    y: y - bead / 2,
    width: spacing,
    height: bead,
  });
  return {
    axis,
    isNear,
    sheet,
    box,
    maxZoom: Math.max(1, ZOOMED_SPACING / fitting),
    rectOf,
    cellRect: (_row, position) => rectOf(position),
    placeAt: (point) =>
      isNear(point) ? { cell: clampTo(stretch, positionAt(point.x)) } : undefined,
    draw: (context, { palette, t }) =>
      drawLine({ context, palette, t, axis, view: lineView(run, shot) }),
  };
}
