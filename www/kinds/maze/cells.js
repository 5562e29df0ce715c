// The shape and the name of each thing that a cell can hold.

import { BLOCK, GLYPHS, SQUARE } from "../../draw/glyphs.js";
import { CellCode } from "../../engine/constants.js";

/** @import { Glyph } from "../../draw/glyphs.js" */
/** @import { Key, Translate } from "../../ui/strings/index.js" */

export const MAZE_GLYPHS = /** @satisfies {Record<string, Glyph>} */ ({
  open: { path: SQUARE, colour: "muted", stroke: 1 },
  wall: { path: BLOCK, colour: "wall" },
  broken: { path: BLOCK, colour: "broken" },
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

/** @type {Record<number, { glyph: Glyph, name: Key }>} */
const CONTENTS = {
  [CellCode.Wall]: { glyph: MAZE_GLYPHS.wall, name: "glyph.wall" },
  [CellCode.Open]: { glyph: MAZE_GLYPHS.open, name: "glyph.open" },
  [CellCode.Exit]: { glyph: GLYPHS.goal, name: "glyph.goal" },
  [CellCode.Source]: { glyph: GLYPHS.start, name: "source" },
  [CellCode.Hazard]: { glyph: MAZE_GLYPHS.hazard, name: "glyph.hazard" },
  [CellCode.Lever]: { glyph: MAZE_GLYPHS.lever, name: "glyph.lever" },
};

export const LETTERS = "abcdef";

/** The letter of a key or a door. @param {number} code */
export function letterOf(code) {
  const isDoor = code >= CellCode.FirstDoor;
  return isDoor
    ? LETTERS[code - CellCode.FirstDoor].toUpperCase()
    : LETTERS[code - CellCode.FirstKey];
}

/** @param {number} code @returns {Glyph} */
export function glyphOf(code) {
  if (code < CellCode.FirstKey) return CONTENTS[code].glyph;
  const text = letterOf(code);
  return code >= CellCode.FirstDoor
    ? { ...MAZE_GLYPHS.door, letter: { text, x: 12, y: 13.4 } }
    : { ...MAZE_GLYPHS.key, letter: { text, x: 9.1, y: 12 } };
}

/** @param {Translate} t @param {number} code */
export function contentName(t, code) {
  if (code < CellCode.FirstKey) return t(CONTENTS[code].name);
  return `${t(code >= CellCode.FirstDoor ? "glyph.door" : "glyph.key")} ${letterOf(code)}`;
}
