// The measures of a line that is placed on a canvas.

/** @import { Box } from "../../../ui/draw/camera.js" */
/** @import { Context } from "../../../ui/draw/canvas.js" */
/** @import { Palette } from "../../../ui/draw/palette.js" */
/** @import { Translate } from "../../../ui/strings/index.js" */
/** @import { Span } from "../../kind.js" */
/** @import { LineView } from "./frame.js" */
/**
 * @typedef {object} Axis
 * @property {Span} stretch
 * @property {Span} visible the part of it that the camera shows
 * @property {Box} box
 * @property {number} y
 * @property {number} spacing from one position to the next
 * @property {number} bead the width of a position's mark
 * @property {number} above the room for arcs
 * @property {number} below the same, under the positions' numbers
 * @property {(position: number) => number} xOf
 * @property {(x: number) => number} positionAt which may be outside the stretch
 *
 * @typedef {{ context: Context, palette: Palette, t: Translate, axis: Axis, view: LineView }} Drawing
 */

/** Closer positions are drawn as one strip, with beads only where there is room. */
export const MIN_SPACING = 12;
/** The height of the row of numbers under the beads. */
export const NUMBERS = 20;

/** @param {Axis} axis */
export const isCrowded = ({ spacing }) => spacing < MIN_SPACING;
