// Names for a maze's states, and sentences about its rules and its cells.

import { CellCode } from "../../../core/constants.js";
import { labelText } from "../../../ui/draw/canvas.js";
import { chainText } from "../../chain.js";
import { coordinates, positionOf, sizeText } from "../../grid.js";
import { answer, passes, rules } from "./answers.js";
import { contentName, isSpecial, letterOf } from "./cells.js";
import { findsRegions, layerStart, mazeRun } from "./frame.js";
import { blockedMove, step } from "./steps.js";
import { edgeBeside, hasWall } from "./thin-walls.js";

/** @import { Ui } from "../../../ui/ui.js" */
/** @import { KindWords, Place, Words } from "../../kind.js" */
/** @import { Key } from "../../../ui/strings/index.js" */
/** @import { Scenery } from "../../../../build/core.js" */
/** @import { Pane } from "./layout.js" */
/** @import { Maze, MazeOutline, MazeRun } from "./frame.js" */

const CHAIN_SHOWN = 5;

const SIDES = /** @type {const} */ ([
  ["direction.U", { rows: -1, cols: 0 }],
  ["direction.D", { rows: 1, cols: 0 }],
  ["direction.L", { rows: 0, cols: -1 }],
  ["direction.R", { rows: 0, cols: 1 }],
]);

/** @type {Partial<Record<Scenery, Key>>} */
const HINTS = {
  walls: "mazeHint",
  rooms: "hint.rooms",
  chessboard: "hint.chessboard",
  colours: "hint.colours",
  heights: "hint.heights",
  costs: "hint.costs",
};
/** @type {Partial<Record<Scenery, Key>>} */
const LABELS = { walls: "mazeLabel", rooms: "label.rooms", chessboard: "label.chessboard" };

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
  const code = maze.cells[cell];
  if (code !== CellCode.Open || isSpecial(maze, code)) content = contentName(t, maze, code);
  else if (cell === maze.start) content = t("glyph.start");
  else if (cell === maze.goal) content = t("glyph.goal");

  const { cells, planes } = run.chain(time, place) ?? {};
  let state = cells && maze.cells[cell] !== CellCode.Wall ? t("unreached") : "";
  if (cells?.length) {
    const n = labelText(run.marks(time)?.[1][layerStart(maze, plane) + cell] ?? 0);
    const chain = chainText(cells, CHAIN_SHOWN, at);
    const reached = run.outline.count === "cost" ? "cost.reached" : "reached";
    state = t(findsRegions(run) ? "inRegion" : reached, { n, chain });
  }
  const walls = SIDES.filter(([, side]) => {
    const edge = edgeBeside(maze, positionOf(maze, cell), side);
    return maze.thinWalls && edge && hasWall(maze.thinWalls, edge);
  }).map(([name]) => t(name));
  const facts = [
    content.toLowerCase(),
    walls.length > 0 && t("wallsOn", { sides: walls.join(" ") }),
    planeName(ui, run, planes?.[0]),
    state,
  ];
  return `${at(cell)} ${facts.filter(Boolean).join(", ")}`;
}

/** @type {KindWords<Maze, MazeOutline>} */
export const WORDS = {
  hint: ({ problem }) => HINTS[problem.scenery] ?? "hint.cells",
  size: sizeText,
  place: describePlace,
  answer,
  rules,
  passes,
  step,
  blockedMove,

  label({ t }, maze) {
    const { rows, cols } = maze;
    return t(LABELS[maze.scenery] ?? "label.cells", { rows, cols });
  },

  state(words, run, { cell, plane }) {
    const [place, carried] = [cellText(words, run.problem, cell), planeName(words, run, plane)];
    return words.t("cellName", { place: carried ? `${place} [${carried}]` : place });
  },

  chip(words, run, { cell, plane }) {
    const carried = planeName(words, run, plane);
    const text = `${cellText(words, run.problem, cell)} ${carried}`.trim();
    return {
      text,
      place: { cell, plane: carried ? plane : undefined },
      hasNoDistance: findsRegions(run),
    };
  },
};
