// What the shapes on a maze mean: all that is on the board, and nothing else.

import { GLYPHS } from "../../draw/glyphs.js";
import { CellCode } from "../../engine/constants.js";
import { LETTERS, MAZE_GLYPHS } from "./cells.js";
import { mazeRun } from "./view.js";

/** @import { Ui } from "../../ui/ui.js" */
/** @import { MazeRun } from "./view.js" */

const ALL_GLYPHS = { ...GLYPHS, ...MAZE_GLYPHS };

/** @type {WeakMap<object, number[]>} */
const contents = new WeakMap();

/** The codes in its cells. A large board is not read through at every edit, and may have any. @param {MazeRun} run */
function codesIn({ problem, outline, workload }) {
  if (workload === "large") return outline.board.brushes;
  if (!contents.has(problem)) contents.set(problem, [...new Set(problem.cells)]);
  return contents.get(problem) ?? [];
}

/** @param {MazeRun} run */
function boardShapes(run) {
  const { start, goal } = run.problem;
  const codes = codesIn(run);
  const hasLetter = (/** @type {number} */ first) =>
    codes.some((code) => code >= first && code < first + LETTERS.length);
  return /** @type {const} */ ([
    (start !== undefined || codes.includes(CellCode.Source)) && "start",
    (goal !== undefined || codes.includes(CellCode.Exit)) && "goal",
    codes.includes(CellCode.Wall) && "wall",
    codes.includes(CellCode.Hazard) && "hazard",
    codes.includes(CellCode.Lever) && "lever",
    hasLetter(CellCode.FirstKey) && "key",
    hasLetter(CellCode.FirstDoor) && "door",
  ]);
}

/** @param {Ui} ui */
function searchShapes({ store }) {
  const { playhead, searches } = store;
  const run = mazeRun(store);
  const { traced, count, board } = run.outline;
  const { time } = playhead;
  const isRunning = searches.runs.some((each) => !each.isOver(time));
  const hasPath = searches.runs.some((each) => each.isOver(time) && each.solution?.path.length);
  const showsChecks = isRunning && (playhead.unit === "check" || time.part > 0);
  const breaksWalls = board.mechanics.extra === "breaks" || count === "walls";
  return /** @type {const} */ ([
    traced && breaksWalls && codesIn(run).includes(CellCode.Wall) && "broken",
    traced && codesIn(run).includes(CellCode.Hazard) && "spread",
    searches.runs.some((each) => each.outline.algorithm === "bidirectional") && "backward",
    traced && "visited",
    traced && (isRunning || Boolean(run.moment(time)?.waiting)) && "frontier",
    hasPath && "path",
    isRunning && "current",
    showsChecks && "tried",
    showsChecks && "skipped",
  ]);
}

/** @param {Ui} ui */
export function legend(ui) {
  const run = mazeRun(ui.store);
  const names = [...boardShapes(run), ...(ui.showsProblemAlone ? [] : searchShapes(ui))];
  const values = { frontier: ui.t(run.outline.frontier) };
  return names
    .flatMap((name) => name || [])
    .map((name) => ({ glyph: ALL_GLYPHS[name], label: ui.t(`glyph.${name}`, values) }));
}
