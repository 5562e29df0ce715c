// The shape and the name of each thing that a cell can hold.

import { CellCode } from "../../../core/constants.js";
import { BLOCK, GLYPHS, SQUARE } from "../../../ui/draw/glyphs.js";
import { levelOf } from "./frame.js";

/** @import { Glyph } from "../../../ui/draw/glyphs.js" */
/** @import { Key, Translate } from "../../../ui/strings/index.js" */
/** @import { Scenery } from "../../../../build/core.js" */
/** @import { Maze } from "./frame.js" */
/**
 * @typedef {object} Content
 * @property {Key} name
 * @property {string} [symbol] a letter or a number that follows the name
 * @property {Glyph} glyph
 * @property {Glyph} [fill] where it is the cell's ground, and does not stand on it: that colour
 * @property {Glyph} [pattern] drawn on that ground
 */

export const MAZE_GLYPHS = /** @satisfies {Record<string, Glyph>} */ ({
  open: { path: SQUARE, colour: "muted", stroke: 1 },
  wall: { path: BLOCK, colour: "wall" },
  thinWall: { path: "M3 21h18V3", colour: "wall", stroke: 4 },
  paid: { path: BLOCK, colour: "visited" },
  broken: { path: BLOCK, colour: "broken" },
  region: {
    path: BLOCK,
    colour: "path",
    tint: 40,
    letter: { text: "1", x: 12, y: 13, size: 18 },
  },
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

export const LETTERS = "abcdef";
export const COLOUR_LETTERS = "RGB";
const COLOURS = /** @type {const} */ ([
  ["red", "hazard"],
  ["green", "start"],
  ["blue", "accent"],
]);
/** How much of its colour a cell takes on for each unit of cost, in percent. */
export const TINT_PER_COST = 5;

/** @param {Glyph["colour"]} colour @param {number} tint @param {string} [text] @returns {Glyph} */
const tile = (colour, tint, text) => ({
  path: BLOCK,
  colour,
  tint,
  letter: text ? { text, x: 12, y: 13, size: text.length > 2 ? 12 : 17 } : undefined,
});

/** @param {Key} name @param {Glyph} fill @returns {Content} */
const ground = (name, fill) => ({ name, glyph: fill, fill });

/** @param {Key} name @returns {Content} */
export const water = (name) => ({
  name,
  glyph: { path: "M2 13q5-6 10 0t10 0", colour: "accent", stroke: 2, ground: "visited" },
  fill: tile("accent", 9),
  pattern: { path: "M6 20q3-2.6 6 0t6 0", colour: "accent", tint: 42, stroke: 0.9 },
});

/** @type {Record<number, Content>} */
const USUAL = {
  [CellCode.Wall]: { name: "glyph.wall", glyph: MAZE_GLYPHS.wall },
  [CellCode.Open]: { name: "glyph.open", glyph: MAZE_GLYPHS.open },
  [CellCode.Exit]: { name: "glyph.goal", glyph: GLYPHS.goal },
  [CellCode.Source]: { name: "source", glyph: GLYPHS.start },
  [CellCode.Hazard]: { name: "glyph.hazard", glyph: MAZE_GLYPHS.hazard },
  [CellCode.Lever]: { name: "glyph.lever", glyph: MAZE_GLYPHS.lever },
  [CellCode.Water]: water("water"),
};

/** @type {Partial<Record<Scenery, Record<number, Content>>>} */
const SPECIAL = {
  islands: { [CellCode.Wall]: water("sea"), [CellCode.Open]: ground("land", tile("text", 26)) },
  shores: {
    [CellCode.Source]: ground("land", tile("text", 45)),
    [CellCode.Open]: { name: "sea", glyph: MAZE_GLYPHS.open },
  },
  listed: {
    [CellCode.Wall]: { name: "unlisted", glyph: MAZE_GLYPHS.open, fill: tile("text", 0) },
    [CellCode.Open]: ground("listed", tile("text", 26)),
  },
  covered: {
    [CellCode.Wall]: { name: "covered", glyph: MAZE_GLYPHS.wall },
    [CellCode.Open]: { name: "uncovered", glyph: MAZE_GLYPHS.open },
  },
};

/** The letter of a key or a door. @param {number} code */
export function letterOf(code) {
  const isDoor = code >= CellCode.FirstDoor;
  return isDoor
    ? LETTERS[code - CellCode.FirstDoor].toUpperCase()
    : LETTERS[code - CellCode.FirstKey];
}

/** @param {Scenery} scenery @param {number} level @returns {Content} */
function levelContent(scenery, level) {
  const symbol = String(level);
  if (scenery === "heights") return { ...ground("height", tile("text", 20, symbol)), symbol };
  if (scenery === "costs")
    return { ...ground("cost", tile("hazard", level * TINT_PER_COST, symbol)), symbol };
  const [name, colour] = COLOURS[level];
  return ground(name, tile(colour, 40, COLOUR_LETTERS[level]));
}

/** @param {Maze} maze @param {number} code @returns {Content} */
export function contentOf(maze, code) {
  const scenery = maze.scenery;
  if (code >= CellCode.FirstLevel) return levelContent(scenery, levelOf(code));
  if (code < CellCode.FirstKey) return SPECIAL[scenery]?.[code] ?? USUAL[code];
  const symbol = letterOf(code);
  const [name, x, y] =
    code >= CellCode.FirstDoor
      ? /** @type {const} */ (["door", 12, 13.4])
      : /** @type {const} */ (["key", 9.1, 12]);
  const glyph = { ...MAZE_GLYPHS[name], letter: { text: symbol, x, y } };
  return { name: `glyph.${name}`, symbol, glyph };
}

/** Whether it is more than a wall or an open cell under these rules. @param {Maze} maze @param {number} code */
export const isSpecial = (maze, code) => contentOf(maze, code) !== USUAL[code];

/** @param {Translate} t @param {Maze} maze @param {number} code */
export function contentName(t, maze, code) {
  const { name, symbol } = contentOf(maze, code);
  return symbol ? `${t(name)} ${symbol}` : t(name);
}
