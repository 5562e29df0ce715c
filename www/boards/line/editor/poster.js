// A number line as a still picture: its ends, and the jumps of its path.

import { disc, INKS, label, rounded } from "../../poster.js";

/** @import { Poster } from "../../poster.js" */
/** @import { Line } from "../view/frame.js" */

const [WIDTH, HEIGHT, MARGIN, AXIS, MAX_JUMPS] = [480, 160, 40, 100, 60];

/** @param {Line} line @param {ArrayLike<number>} path @returns {Poster} */
export function poster({ start, goal }, path) {
  const stops = path.length <= MAX_JUMPS ? Array.from(path) : [];
  const [least, most] = [Math.min(start, goal, ...stops), Math.max(start, goal, ...stops)];
  const x = (/** @type {number} */ at) =>
    rounded(MARGIN + ((at - least) / (most - least || 1)) * (WIDTH - 2 * MARGIN));
  const jumps = stops.slice(1).map((to, index) => {
    const [a, b] = [x(stops[index]), x(to)];
    return `M${a} ${AXIS}Q${rounded((a + b) / 2)} ${rounded(AXIS - Math.max(-100, Math.min(160, b - a)))} ${b} ${AXIS}`;
  });
  const parts = [
    `<path d="M0 ${AXIS}H${WIDTH}" stroke="currentColor" opacity=".4"></path>`,
    `<path d="${jumps.join("")}" fill="none" stroke="${INKS.path}" stroke-width="3"></path>`,
    disc(x(start), AXIS, 10, INKS.start) + label(x(start), AXIS + 26, 14, start),
    disc(x(goal), AXIS, 10, INKS.goal) + label(x(goal), AXIS + 26, 14, goal),
  ];
  return { width: WIDTH, height: HEIGHT, markup: parts.join("") };
}
