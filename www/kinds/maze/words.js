// Names for a maze's states, and sentences about its rules and its cells.

import { labelText } from "../../draw/canvas.js";
import { CellCode } from "../../engine/constants.js";
import { coordinates, positionOf, sizeText } from "../grid.js";
import { contentName, letterOf } from "./cells.js";
import { layerStart, mazeRun, triedPosition } from "./view.js";

/** @import { Ui } from "../../ui/ui.js" */
/** @import { KindWords, Place, Words } from "../kind.js" */
/** @import { Pane } from "./layout.js" */
/** @import { Maze, MazeOutline, MazeRun } from "./view.js" */

/** A longer chain of parents is cut short in the middle. */
const CHAIN_SHOWN = 5;

/** @param {Words} words @param {Maze} maze @param {number} cell */
const cellText = (words, maze, cell) => coordinates(words, maze, positionOf(maze, cell));

/** What the walker carries in a plane; nothing where there is only one. @param {Words} words @param {MazeRun} run @param {number | undefined} plane */
export function planeName({ t }, run, plane) {
  const { planes, keys, mechanics } = run.outline.board;
  const { extra } = mechanics;
  if (planes === 1 || plane === undefined) return "";
  if (extra === "breaks" || extra === "jumps") return t(`plane.${extra}`, { n: plane });
  if (extra === "lever") return t(plane ? "leverOn" : "leverOff");
  if (!plane) return t("noKeys");
  const held = keys.filter((_, bit) => (plane >> bit) & 1);
  return t("plane.keys", { keys: held.map((key) => letterOf(CellCode.FirstKey + key)).join("") });
}

/** @param {Words} words @param {MazeRun} run @param {Pane} pane */
export function paneCaption(words, run, { floor, plane }) {
  if (run.problem.floors > 1) return words.t("floor", { n: floor + words.origin });
  return planeName(words, run, plane);
}

/** A cell, its distance, and its parents back to the start. @param {Ui} ui @param {Place} place */
function describePlace(ui, place) {
  const { t, store } = ui;
  const { cell, plane } = place;
  const run = mazeRun(store);
  const maze = run.problem;
  const { time } = store.playhead;
  const at = (/** @type {number} */ each) => cellText(ui, maze, each);

  let content = t("openCell");
  if (maze.cells[cell] !== CellCode.Open) content = contentName(t, maze.cells[cell]);
  else if (cell === maze.start) content = t("glyph.start");
  else if (cell === maze.goal) content = t("glyph.goal");

  const { cells, planes } = run.chain(time, place) ?? {};
  let state = cells && maze.cells[cell] !== CellCode.Wall ? t("unreached") : "";
  if (cells?.length) {
    const n = labelText(run.marks(time)?.[1][layerStart(maze, plane) + cell] ?? 0);
    const links = Array.from(cells.subarray(0, CHAIN_SHOWN), at);
    if (cells.length > CHAIN_SHOWN + 1) links.push("…");
    if (cells.length > CHAIN_SHOWN) links.push(at(cells[cells.length - 1]));
    const chain = links.join(" ← ");
    state = t(run.outline.count === "regions" ? "inRegion" : "reached", { n, chain });
  }
  const facts = [content.toLowerCase(), planeName(ui, run, planes?.[0]), state];
  return `${at(cell)} ${facts.filter(Boolean).join(", ")}`;
}

/** @type {KindWords<Maze, MazeOutline>} */
export const WORDS = {
  hint: "mazeHint",
  size: sizeText,
  label: ({ t }, { rows, cols }) => t("mazeLabel", { rows, cols }),
  place: describePlace,

  answer({ t }, { outline }, answer) {
    return answer < 0 && outline.board.mechanics.goal === "everywhere" ? t("notFilled") : undefined;
  },

  rules({ t }, { problem, outline }) {
    const { extra, goal, style } = outline.board.mechanics;
    const endsAtBorder = goal === "border" || goal === "otherBorder";
    return [
      goal === "allKeys" && t("rule.allKeys"),
      endsAtBorder && outline.count === "moves" && t("rule.border"),
      extra !== "nothing" && t(`rule.${extra}`, { n: problem.budget }),
      style === "slide" && t("rule.slide"),
      outline.board.brushes.includes(CellCode.Hazard) && t("rule.hazard"),
      problem.moves !== "orthogonal" && t(`moves.${problem.moves}`),
    ].filter((rule) => rule !== false);
  },

  state(words, run, { cell, plane }) {
    const [place, carried] = [cellText(words, run.problem, cell), planeName(words, run, plane)];
    return words.t("cellName", { place: carried ? `${place} [${carried}]` : place });
  },

  chip(words, run, { cell, plane }) {
    const carried = planeName(words, run, plane);
    const text = `${cellText(words, run.problem, cell)} ${carried}`.trim();
    return { text, place: { cell, plane: carried ? plane : undefined } };
  },

  blockedMove(words, { problem: maze, outline }, moment) {
    const position = triedPosition({ maze, outline }, moment);
    if (!position || moment.phase.kind !== "checked") return "";
    const name = words.t("cellName", { place: coordinates(words, maze, position) });
    return words.t(`verdict.${moment.phase.verdict}`, { name });
  },
};
