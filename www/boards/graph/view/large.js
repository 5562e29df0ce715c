// A graph that is too large to draw: a bar for each layer of its search.

import { roundStep, setFont } from "../../../ui/draw/canvas.js";
import { edgeCount } from "./frame.js";

/** @import { Time } from "../../../../build/core.js" */
/** @import { Box } from "../../../ui/draw/camera.js" */
/** @import { Context } from "../../../ui/draw/canvas.js" */
/** @import { Look } from "../../kind.js" */
/** @import { GraphRun } from "./frame.js" */

const [CAPTION, AXIS, LEAST_BAR, MOST_BAR, LABEL_ROOM] = [62, 22, 5, 64, 44];

/** @param {Context} context @param {Look} look @param {GraphRun} run @param {Time} time @param {Box} box */
export function drawLayers(context, { t, palette }, run, time, { x, y, width, height }) {
  const sizes = run.layerSizes() ?? [];
  /** How many layers share a bar. */
  const group = Math.ceil((sizes.length * LEAST_BAR) / width) || 1;
  const bars = Array(Math.ceil(sizes.length / group)).fill(0);
  sizes.forEach((size, layer) => {
    bars[Math.floor(layer / group)] = Math.max(size, bars[Math.floor(layer / group)]);
  });
  const most = Math.max(1, ...bars);

  setFont(context, 13);
  context.fillStyle = palette.muted;
  const size = { n: run.problem.count, edges: edgeCount(run.problem) };
  context.fillText(t("graph.tooLarge", size), x + width / 2, y + 12, width);
  if (bars.length > 0) context.fillText(t("graph.bars", { n: most }), x + width / 2, y + 32, width);

  const { startDistance } = run.outline;
  const current = run.isOver(time) ? undefined : run.moment(time)?.current?.label;
  const bar = Math.min(MOST_BAR, width / bars.length);
  const [left, floor] = [x + (width - bar * bars.length) / 2, y + height - AXIS];
  const every = roundStep(LABEL_ROOM / bar);
  setFont(context, 11);
  bars.forEach((size, at) => {
    const tall = Math.max(1, ((height - CAPTION - AXIS) * size) / most);
    const isCurrent = current !== undefined && Math.floor((current - startDistance) / group) === at;
    context.fillStyle = isCurrent ? palette.accent : palette.wave;
    context.fillRect(left + at * bar + 0.5, floor - tall, bar - 1, tall);
    context.fillStyle = palette.muted;
    const middle = left + (at + 0.5) * bar;
    if (at % every === 0)
      context.fillText(String(at * group + startDistance), middle, floor + AXIS / 2);
    if (bar >= LABEL_ROOM) context.fillText(String(size), middle, floor - tall - 8);
  });
}
