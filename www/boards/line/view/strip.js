// A line with too many positions for beads: a strip of what is reached, and under it the distances.

import { Mark } from "../../../core/constants.js";
import { setFont } from "../../../ui/draw/canvas.js";
import { NUMBERS } from "./frame.js";

/** @import { Drawing } from "./frame.js" */

const THICKNESS = 10;
const MIN_BAR_STEP = 3;

/** The positions in view, in groups a few pixels wide: each one's marks and range of distances. @param {Drawing} drawing */
function columnsOf({ axis: { visible, spacing, xOf }, view }) {
  const [status, labels] = view.marks ?? [[], []];
  const size = Math.ceil(MIN_BAR_STEP / spacing);
  const columns = [];
  for (let first = visible.first; first <= visible.last; first += size) {
    const end = Math.min(first + size, visible.last + 1);
    let [bits, least, greatest] = [0, Infinity, 0];
    for (let position = first; position < Math.min(end, status.length); position++) {
      if (!status[position]) continue;
      bits |= status[position];
      least = Math.min(least, labels[position]);
      greatest = Math.max(greatest, labels[position]);
    }
    columns.push({
      x: xOf(first) - spacing / 2,
      width: (end - first) * spacing,
      bits,
      least,
      greatest,
    });
  }
  return columns;
}

/** @param {Drawing} drawing */
export function drawStrip(drawing) {
  const { context, axis, palette, t } = drawing;
  const columns = columnsOf(drawing).filter(({ bits }) => bits);
  const farthest = Math.max(1, ...columns.map(({ greatest }) => greatest));
  const top = axis.y + axis.bead / 2 + NUMBERS + 2;
  for (const { x, width, bits, least, greatest } of columns) {
    context.fillStyle = bits & Mark.Waiting ? palette.accent : palette.frontier;
    context.fillRect(x, axis.y - THICKNESS / 2, width + 0.5, THICKNESS);
    context.fillStyle = palette.visited;
    context.fillRect(x, top, width + 0.5, (axis.below * greatest) / farthest);
    context.fillStyle = palette.frontier;
    context.fillRect(x, top, width + 0.5, (axis.below * least) / farthest);
  }
  if (!columns.length) return;
  setFont(context, 11);
  context.fillStyle = palette.muted;
  const caption = t("line.bars", { n: farthest });
  context.fillText(caption, axis.box.x + axis.box.width / 2, top + axis.below + 8);
}
