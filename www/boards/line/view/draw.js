// Draws a line: its positions with their distances, their numbers, and the moves between them.

import { Mark } from "../../../core/constants.js";
import { labelText, roundStep, setFont } from "../../../ui/draw/canvas.js";
import { drawGlyph, GLYPHS } from "../../../ui/draw/glyphs.js";
import { INK } from "../../../ui/draw/palette.js";
import { drawArcs } from "./arcs.js";
import { isCrowded, NUMBERS } from "./frame.js";
import { LINE_GLYPHS } from "./glyphs.js";
import { drawStrip } from "./strip.js";

/** @import { Glyph } from "../../../ui/draw/glyphs.js" */
/** @import { Drawing } from "./frame.js" */

/** The start and the goal are drawn at least this big. */
const MIN_MARKER = 20;
/** Of a longer path, only so many stops are considered for a bead. */
const MAX_STOPS = 2000;

/** @param {Drawing} drawing */
export function drawLine(drawing) {
  const { context, axis, view, palette } = drawing;
  const { box, visible, xOf } = axis;
  context.save();
  context.beginPath();
  context.rect(box.x, box.y, box.width, box.height);
  context.clip();
  context.fillStyle = palette.line;
  context.fillRect(xOf(visible.first), axis.y - 1, xOf(visible.last) - xOf(visible.first), 2);
  if (isCrowded(axis)) drawStrip(drawing);
  drawArcs(drawing);

  const stops = stopsInView(drawing);
  const { start, goal } = view.line;
  const pointedAt = [view.focus, view.current].flatMap((it) => it ?? []);
  const notable = [...pointedAt, goal, start, ...view.attempts.map(({ to }) => to), ...stops];
  const isInView = (/** @type {number} */ it) => it >= visible.first && it <= visible.last;
  const wanted = [...new Set(notable)].filter(isInView);
  // The ends are drawn last, and whether or not there is room.
  const others = isCrowded(axis) ? spreadOut(drawing, wanted, () => axis.bead) : every(drawing, 1);
  for (const position of new Set([
    ...others.filter((it) => it !== start && it !== goal),
    start,
    goal,
  ]))
    drawBead(drawing, position, stops.has(position));
  drawRing(drawing, view.current, LINE_GLYPHS.current);
  drawRing(drawing, view.focus, LINE_GLYPHS.focus);
  drawNumbers(drawing, wanted);
  context.restore();
}

/** The path's positions in view, from the goal back. @param {Drawing} drawing */
function stopsInView({ view: { path }, axis: { visible } }) {
  /** @type {Set<number>} */
  const stops = new Set();
  for (let index = path.length - 1; index >= 0 && stops.size < MAX_STOPS; index--)
    if (path[index] >= visible.first && path[index] <= visible.last) stops.add(path[index]);
  return stops;
}

/** The multiples of `step` that are in view. @param {Drawing} drawing @param {number} step */
function every({ axis: { visible } }, step) {
  const first = Math.ceil(visible.first / step);
  const length = Math.floor(visible.last / step) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/**
 * The positions that keep clear of those before them.
 * @param {Drawing} drawing
 * @param {number[]} positions
 * @param {(position: number) => number} widthOf
 */
function spreadOut({ axis: { spacing } }, positions, widthOf) {
  /** @type {number[]} */
  const kept = [];
  for (const position of positions) {
    const isClear = (/** @type {number} */ other) =>
      Math.abs(other - position) * spacing >= (widthOf(other) + widthOf(position)) / 2;
    if (kept.every(isClear)) kept.push(position);
  }
  return kept;
}

/** @param {Drawing} drawing @param {number} position @param {number} size */
const squareAt = ({ axis }, position, size) => ({
  x: axis.xOf(position) - size / 2,
  y: axis.y - size / 2,
  size,
});

/** @param {Drawing} drawing @param {number} position @param {boolean} isOnPath */
function drawBead(drawing, position, isOnPath) {
  const { context, axis, view, palette } = drawing;
  const [status, labels] = view.marks ?? [];
  const bits = status?.[position] ?? 0;
  const { start, goal } = view.line;
  const marker = position === goal ? GLYPHS.goal : position === start ? GLYPHS.start : undefined;
  const size = marker ? Math.max(MIN_MARKER, axis.bead * 1.2) : axis.bead;
  const square = squareAt(drawing, position, size);
  const draw = (/** @type {Glyph} */ glyph) => drawGlyph(context, glyph, square, palette);
  if (marker) draw(marker);
  else if (isOnPath) draw(LINE_GLYPHS.stop);
  else if (bits & Mark.Done) draw(LINE_GLYPHS.visited);
  else if (bits) [LINE_GLYPHS.waiting, LINE_GLYPHS.waitingEdge].forEach(draw);
  else draw(LINE_GLYPHS.unreached);
  if (!bits || !labels) return;

  const text = labelText(labels[position]);
  setFont(context, Math.min(Math.max(11, axis.bead * 0.46), (axis.bead * 1.3) / text.length), 650);
  context.fillStyle = marker ? palette.background : isOnPath ? INK : palette.text;
  context.fillText(text, axis.xOf(position), axis.y + 0.5);
}

/** @param {Drawing} drawing @param {number | undefined} position @param {Glyph} glyph */
function drawRing(drawing, position, glyph) {
  if (position === undefined) return;
  const square = squareAt(drawing, position, drawing.axis.bead + 7);
  drawGlyph(drawing.context, glyph, square, drawing.palette);
}

/** The numbers of the notable positions, and round ones wherever they fit between. @param {Drawing} drawing @param {number[]} notable */
function drawNumbers(drawing, notable) {
  const { context, axis, palette } = drawing;
  const size = axis.spacing >= 24 || isCrowded(axis) ? 12 : 10;
  const widthOf = (/** @type {number} */ position) => String(position).length * size * 0.62 + 2;
  const room = widthOf(axis.visible.last) * (isCrowded(axis) ? 2 : 1);
  const round = every(drawing, roundStep(room / axis.spacing));
  const strong = new Set(notable);
  const gap = isCrowded(axis) ? 8 : 0;
  for (const position of spreadOut(drawing, [...notable, ...round], (it) => widthOf(it) + gap)) {
    const half = widthOf(position) / 2;
    const [left, right] = [axis.box.x + half, axis.box.x + axis.box.width - half];
    const x = Math.max(left, Math.min(right, axis.xOf(position)));
    if (Math.abs(x - axis.xOf(position)) > half / 2) continue;
    setFont(context, size, strong.has(position) ? 650 : 400);
    context.fillStyle = strong.has(position) ? palette.text : palette.muted;
    context.fillText(String(position), x, axis.y + axis.bead / 2 + NUMBERS / 2 + 2);
  }
}
