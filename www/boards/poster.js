// The parts that every kind's still picture is made of. It is plain SVG, for a page without scripts.

/**
 * @typedef {object} Poster
 * @property {number} width
 * @property {number} height
 * @property {string} markup with no quotes but `"`, and no braces
 */

/** These stand out on light paper and on dark. All else takes the article's own text colour. */
export const INKS = { start: "#12966f", goal: "#d63c88", path: "#ffb627", hazard: "#e8590c" };

/** A name stays text, also where Markdown, Liquid or MDX reads the picture. @param {string} text */
const escaped = (text) => text.replace(/[^\p{L}\p{N} ]/gu, (it) => `&#${it.codePointAt(0)};`);

/** @param {number} value */
export const rounded = (value) => Number(value.toFixed(2));

/** The ground of a grid. A tap on it is kept for the live board. @param {{ rows: number, cols: number }} size @param {boolean} [takesTaps] */
export const ground = ({ rows, cols }, takesTaps = true) =>
  `<rect width="${cols}" height="${rows}" opacity=".08"${takesTaps ? ` data-cells="${rows} ${cols}"` : ""}></rect>`;

/** @param {number} x @param {number} y @param {number} radius @param {string} colour */
export const disc = (x, y, radius, colour) =>
  `<circle cx="${rounded(x)}" cy="${rounded(y)}" r="${rounded(radius)}" fill="${colour}"></circle>`;

/** @param {number} x @param {number} y @param {number} size @param {number | string} value */
export const label = (x, y, size, value) =>
  `<text x="${rounded(x)}" y="${rounded(y + size * 0.35)}" font-size="${size}" text-anchor="middle">${escaped(String(value))}</text>`;
