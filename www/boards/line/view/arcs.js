// Moves as arcs: forward ones above the line, and backward ones below it.

import { setFont } from "../../../ui/draw/canvas.js";
import { isCrowded, moveName, NUMBERS, targetOf } from "./frame.js";

/** @import { Axis, Drawing } from "./frame.js" */
/** @import { Hop } from "./frame.js" */
/** @typedef {{ colour: string, width: number, dash?: number[] }} Pen */

/** Narrower arcs have no arrowhead and no name. */
const MIN_NAMED_ARC = 11;
/** A curve reaches this share of the way to its control points. */
const BULGE = 0.75;

/** Long arcs flatten, so that all fit and none hides another. @param {Axis} axis @param {Hop} hop */
function shapeOf({ xOf, y, bead, above, below }, { from, to }) {
  const [x0, x1] = [xOf(from), xOf(to)];
  const side = to >= from ? -1 : 1;
  const room = Math.max(8, side < 0 ? above : below);
  const foot = y + side * (bead / 2 + 2) + (side > 0 ? NUMBERS - 3 : 0);
  const height = room * Math.tanh((5 + Math.abs(x1 - x0) * 0.45) / room);
  return { x0, x1, foot, side, height, width: Math.abs(x1 - x0) };
}

/** @param {Drawing} drawing @param {Hop} hop @param {Pen} pen */
function drawArc({ context, axis }, hop, { colour, width, dash = [] }) {
  const { x0, x1, foot, side, height, width: span } = shapeOf(axis, hop);
  const control = foot + (side * height) / BULGE;
  const lean = (x1 - x0) * 0.08;
  const head = span < MIN_NAMED_ARC ? 0 : 3 + width * 1.2;
  Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: width });
  context.setLineDash(dash);
  context.beginPath();
  context.moveTo(x0, foot);
  context.bezierCurveTo(x0 + lean, control, x1 - lean, control, x1, foot + side * head * 0.7);
  context.stroke();
  context.setLineDash([]);
  if (!head) return;
  context.save();
  context.translate(x1, foot);
  context.rotate(Math.atan2(foot - control, lean * 1.6));
  context.fill(new Path2D(`M1 0l${-head - 1} ${head * 0.6}v${-head * 1.2}z`));
  context.restore();
}

/** Writes names at the tops of arcs, leaving out one that would cover the last. @param {Drawing} drawing */
function namer({ context, axis, palette }) {
  /** @type {{ x: number, y: number }[]} */
  const written = [];
  /** @param {Hop} hop @param {string} name @param {string} colour */
  return (hop, name, colour) => {
    const { x0, x1, foot, side, height, width } = shapeOf(axis, hop);
    const [x, y] = [(x0 + x1) / 2, foot + side * (height + 9)];
    const room = 7 * name.length + 2;
    const isCovered = written.some((it) => Math.abs(it.x - x) < room && Math.abs(it.y - y) < 12);
    if (width < MIN_NAMED_ARC || isCovered) return;
    written.push({ x, y });
    setFont(context, 12, 650);
    Object.assign(context, { strokeStyle: palette.background, lineWidth: 3, fillStyle: colour });
    context.strokeText(name, x, y);
    context.fillText(name, x, y);
  };
}

/** The hops of a trail that can be seen. Those within a pixel or two are joined. @param {Axis} axis @param {ArrayLike<number>} trail */
function visibleHops({ visible, spacing }, trail) {
  /** @type {Hop[]} */
  const hops = [];
  const drawn = new Set();
  for (let index = 1, from = trail[0]; index < trail.length; index++) {
    const to = trail[index];
    if (Math.abs(to - from) * spacing < 2 && index + 1 < trail.length) continue;
    const isInView = Math.max(from, to) >= visible.first && Math.min(from, to) <= visible.last;
    // A lift's path can cross the same two pixels thousands of times.
    const pixels = isInView && `${Math.round(from * spacing)} ${Math.round(to * spacing)}`;
    if (pixels && !drawn.has(pixels)) hops.push({ from, to });
    drawn.add(pixels);
    from = to;
  }
  return hops;
}

/** @param {Drawing} drawing */
export function drawArcs(drawing) {
  const { context, axis, view, palette } = drawing;
  context.lineJoin = "round";
  context.globalAlpha = view.path.length || view.attempts.length ? 0.3 : 0.55;
  if (!isCrowded(axis))
    for (const hop of view.tree) drawArc(drawing, hop, { colour: palette.muted, width: 1 });
  context.globalAlpha = 1;

  const path = visibleHops(axis, view.path);
  for (const hop of path)
    drawArc(drawing, hop, { colour: palette.path, width: path.length > 60 ? 1 : 3 });
  for (const hop of visibleHops(axis, view.chain))
    drawArc(drawing, hop, { colour: palette.accent, width: 1.5, dash: [5, 4] });
  const attempts = view.attempts.toSorted((a, b) => Number(a.isTaken) - Number(b.isTaken));
  for (const attempt of attempts) {
    const pen = attempt.isTaken
      ? { colour: palette.accent, width: 2.2 }
      : { colour: palette.muted, width: 1.5, dash: [3, 3] };
    drawArc(drawing, attempt, pen);
  }

  const name = namer(drawing);
  for (const attempt of attempts.toReversed())
    name(attempt, attempt.name, attempt.isTaken ? palette.accent : palette.muted);
  for (const hop of path) {
    const fitting = view.moves.filter((move) => targetOf(move, hop.from) === hop.to);
    const [cheapest] = fitting.sort((a, b) => a.cost - b.cost);
    if (cheapest) name(hop, moveName(cheapest), palette.text);
  }
}
