// The shape of each thing on a maze. Every colour has a shape of its own, in the legend too.

import {
  EXIT,
  FIRST_DOOR,
  FIRST_KEY,
  HAZARD,
  LEVER,
  letterOf,
  OPEN,
  SOURCE,
  WALL,
} from "../state/cells.js";
import { FONT, mix } from "./palette.js";

/** @import { Palette } from "./palette.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/** Shapes in a 24 × 24 cell. */
const DISC = "M12 2.5a9.5 9.5 0 1 0 .01 0z";
const SQUARE = "M1.8 1.8h20.4v20.4H1.8z";
const BLOCK = "M0 0h24v24H0z";

/** @typedef {{ path: string, colour: keyof Palette, stroke?: number, dash?: number }} Glyph */
const GLYPHS = /** @satisfies {Record<string, Glyph>} */ ({
  open: { path: SQUARE, colour: "muted", stroke: 1 },
  wall: { path: BLOCK, colour: "wall" },
  broken: { path: BLOCK, colour: "broken" },
  backward: { path: "M3 3h18v18H3z", colour: "backward", stroke: 1.2 },
  visited: { path: BLOCK, colour: "visited" },
  frontier: { path: "M3 3h18v18H3z", colour: "accent", stroke: 1.2 },
  current: { path: SQUARE, colour: "text", stroke: 2.4 },
  tried: { path: SQUARE, colour: "text", stroke: 1.9, dash: 3.4 },
  refused: { path: "M15 4l5 5m0-5l-5 5", colour: "hazard", stroke: 2 },
  focus: { path: SQUARE, colour: "accent", stroke: 2 },
  path: { path: "M0 12h24", colour: "path", stroke: 6 },
  start: { path: DISC, colour: "start" },
  goal: { path: "M12 .5L23.5 12 12 23.5.5 12z", colour: "goal" },
  hazard: {
    path: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-7 2 1 2 3 2 3s3-3 2-9z",
    colour: "hazard",
  },
  spread: { path: "M1 7l6-6M17 23l6-6", colour: "hazard", stroke: 1.2 },
  lever: { path: "M5 19h14M12 19l4-10m1-4a2 2 0 1 0 .01 0", colour: "goal", stroke: 2.2 },
  key: {
    path: "M9 5.5a6.5 6.5 0 1 0 6.3 8H18v3h2v-3h2.5v-3h-7.2A6.5 6.5 0 0 0 9 5.5z",
    colour: "backward",
  },
  door: { path: "M4 22V10a8 8 0 0 1 16 0v12z", colour: "backward" },
});

/** @typedef {keyof typeof GLYPHS} GlyphName */

/** @param {number} cell @returns {GlyphName} */
export function glyphOf(cell) {
  if (cell >= FIRST_KEY) return cell >= FIRST_DOOR ? "door" : "key";
  /** @type {Record<number, GlyphName>} */
  const names = {
    [WALL]: "wall",
    [OPEN]: "open",
    [EXIT]: "goal",
    [SOURCE]: "start",
    [HAZARD]: "hazard",
    [LEVER]: "lever",
  };
  return names[cell];
}

/** @typedef {{ x: number, y: number, size: number }} Square */

/** @param {Context} context @param {GlyphName} name @param {Square} square @param {Palette} palette */
export function drawGlyph(context, name, { x, y, size }, palette) {
  /** @type {Glyph} */
  const { path, colour, stroke, dash } = GLYPHS[name];
  context.save();
  context.transform(size / 24, 0, 0, size / 24, x, y);
  context.fillStyle = context.strokeStyle = palette[colour];
  context.lineWidth = stroke ?? 0;
  if (dash) context.setLineDash([dash]);
  if (stroke) context.stroke(new Path2D(path));
  else context.fill(new Path2D(path));
  context.restore();
}

/** What a cell holds, with the letter of a key or a door. @param {Context} context @param {number} cell @param {Square} square @param {Palette} palette */
export function drawContent(context, cell, square, palette) {
  drawGlyph(context, glyphOf(cell), square, palette);
  if (cell < FIRST_KEY || square.size < 12) return;
  const [x, y] = cell >= FIRST_DOOR ? [0.5, 0.56] : [0.38, 0.5];
  setFont(context, square.size * 0.44, 700);
  context.fillStyle = palette.background;
  context.fillText(letterOf(cell), square.x + x * square.size, square.y + y * square.size);
}

/** Centred text of this size from here on. @param {Context} context @param {number} size @param {number} weight */
export function setFont(context, size, weight = 500) {
  context.font = `${weight} ${size}px ${FONT}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
}

/** The fill of a cell that the hazard has taken. @param {Palette} palette */
export const hazardTint = (palette) => mix(palette.hazard, palette.open, 22);
