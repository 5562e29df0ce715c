// The colours that drawing uses. Each is a custom property of the same name in the style sheet.

export const COLOURS = /** @type {const} */ ([
  "background",
  "text",
  "muted",
  "line",
  "accent",
  "open",
  "wall",
  "broken",
  "visited",
  "frontier",
  "backward",
  "path",
  "start",
  "goal",
  "hazard",
]);

/** @typedef {Record<typeof COLOURS[number], string>} Palette */

export const FONT = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';
/** Text on the path's colour, which is light in both themes. */
export const INK = "#1b2230";

/** @param {string} colour @param {string} other @param {number} percent of `colour` */
export function mix(colour, other, percent) {
  return `color-mix(in srgb, ${colour} ${percent}%, ${other})`;
}
