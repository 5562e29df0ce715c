// Names for the things on a board, and sentences about its rules and its answer.

import { glyphOf } from "../draw/glyphs.js";
import { FIRST_KEY, HAZARD, letterOf, positionOf, SOURCE } from "../state/cells.js";

/** @import { Entry, Scene } from "../../build/core.js" */
/** @import { Pane } from "../draw/layout.js" */
/** @import { Lane } from "../state/lane.js" */
/** @import { Key, Translate } from "./strings/index.js" */

/** The answer with its unit. @param {Translate} t @param {Lane} lane */
export function answerText(t, { solution, error, status, outline }) {
  if (!solution) return t(error ? "stopped" : status === "cancelled" ? "cancelled" : "solving");
  const n = solution.answer;
  if (outline.kind === "puzzle" && n <= 0) return t(n ? "unsolvable" : "solved");
  if (n < 0) return t(outline.maze?.mechanics.goal === "everywhere" ? "notFilled" : "noPath");
  return t(`answer.${outline.count}`, { n, moves: n - 1 });
}

/** @param {Translate} t @param {Lane} lane */
export function rulesText(t, { scene, outline: { count, maze } }) {
  const parts = [t(`rule.${count}`)];
  if (maze) {
    const { carry, goal, gait } = maze.mechanics;
    if (goal === "allKeys") parts.push(t("rule.allKeys"));
    if (goal.endsWith("order") && count === "moves") parts.push(t("rule.border"));
    if (carry !== "nothing") parts.push(t(`rule.${carry}`, { n: scene.budget }));
    if (gait === "slide") parts.push(t("rule.slide"));
    if (maze.brushes.includes(HAZARD)) parts.push(t("rule.hazard"));
    if (scene.moves !== "orthogonal") parts.push(t(`moves.${scene.moves}`));
  }
  return t("rulesUsed", { id: scene.rules, parts: parts.join(", ") });
}

/** What the search keeps its waiting states in. @param {Translate} t @param {Lane} lane */
export function frontierName(t, { outline: { algorithm, maze }, mistake }) {
  if (algorithm === "dfs" || mistake === "uses-stack") return t("stack");
  if (algorithm === "bfs" && maze?.mechanics.gait === "dig") return t("deque");
  return t(algorithm === "bfs" || algorithm === "bidirectional" ? "queue" : "heap");
}

/** @param {Translate} t @param {number} cell a kind of cell */
export function contentName(t, cell) {
  if (cell === SOURCE) return t("source");
  const name = t(/** @type {Key} */ (`glyph.${glyphOf(cell)}`));
  return cell >= FIRST_KEY ? `${name} ${letterOf(cell)}` : name;
}

/** What the walker carries in a plane; nothing where there is only one. @param {Translate} t @param {Lane} lane @param {number | undefined} plane */
export function planeName(t, { outline: { maze } }, plane) {
  if (!maze || maze.planes === 1 || plane === undefined) return "";
  const { carry } = maze.mechanics;
  if (carry === "breaks" || carry === "jumps") return t(`plane.${carry}`, { n: plane });
  if (carry === "lever") return t(plane ? "leverOn" : "leverOff");
  const held = maze.keys.filter((_, bit) => (plane >> bit) & 1);
  return plane
    ? t("plane.keys", { keys: held.map((key) => letterOf(FIRST_KEY + key)).join("") })
    : t("noKeys");
}

/** @param {Translate} t @param {Lane} lane @param {Pane} pane */
export function paneCaption(t, lane, { floor, plane }) {
  return lane.scene.floors > 1 ? t("floor", { n: floor }) : planeName(t, lane, plane);
}

/** `(row, col)`, with the floor first in a box. @param {Scene} scene @param {{ floor: number, row: number, col: number }} position */
export function coordinates({ floors }, { floor, row, col }) {
  return `(${floors > 1 ? `${floor}, ` : ""}${row}, ${col})`;
}

/** @param {ArrayLike<number>} tiles */
export function tilesKey(tiles) {
  return Array.from(tiles).join(tiles.length > 10 ? " " : "");
}

/** @param {Translate} t @param {Lane} lane @param {Entry} entry */
export function entryName(t, lane, { tiles, cell, plane }) {
  if (tiles.length) return t("boardName", { key: tilesKey(tiles) });
  const carried = planeName(t, lane, plane);
  const place = coordinates(lane.scene, positionOf(lane.scene, cell));
  return t("cellName", { place: carried ? `${place} [${carried}]` : place });
}

/** A small board as lines of text. @param {ArrayLike<number>} tiles @param {number} cols */
export function tilesText(tiles, cols) {
  const width = String(tiles.length - 1).length;
  const show = (/** @type {number} */ tile, /** @type {number} */ cell) =>
    (cell ? (cell % cols ? " " : "\n") : "") + String(tile || "·").padStart(width);
  return Array.from(tiles, show).join("");
}

/** The first lines of a judge's output, on one line. @param {string} output */
export function brief(output) {
  return output.slice(0, 60).replaceAll("\n", " / ") + (output.length > 60 ? "…" : "");
}
