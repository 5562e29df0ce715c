// The sentences for steps that find regions or pay costs, and for moves that lead nowhere.

import { CellCode } from "../../../core/constants.js";
import { labelText } from "../../../ui/draw/canvas.js";
import { cellAt, coordinates, positionOf } from "../../grid.js";
import { findsRegions, levelOf, triedPosition } from "./frame.js";

/** @import { Moment } from "../../../../build/core.js" */
/** @import { Key } from "../../../ui/strings/index.js" */
/** @import { Position } from "../../grid.js" */
/** @import { Words } from "../../kind.js" */
/** @import { Scenery } from "../../../../build/core.js" */
/** @import { Maze, MazeRun } from "./frame.js" */
/** @typedef {Record<string, Key | undefined>} Sentences by phase or by result */

/** A region's cells have no distance worth telling. @type {Sentences} */
const REGION_STEPS = {
  seeded: "region.seeded",
  dequeued: "region.dequeued",
  queued: "region.queued",
  expanded: "region.expanded",
  exhausted: "region.exhausted",
};
/** @type {Sentences} */
const COST_STEPS = {
  seeded: "cost.seeded",
  dequeued: "cost.dequeued",
  queued: "cost.queued",
  improved: "cost.improved",
  expanded: "cost.expanded",
};
/** @type {Sentences} */
const BRIDGE_STEPS = { seeded: "bridge.seeded", exhausted: "bridge.exhausted" };

/** What stands in for a wall. @type {Partial<Record<Scenery, Key>>} */
const BARRIERS = {
  islands: "blocked.sea",
  shores: "blocked.sea",
  listed: "blocked.unlisted",
  covered: "blocked.covered",
  heights: "blocked.drowned",
  rooms: "blocked.thinWall",
};

/** @param {Words} words @param {Maze} maze @param {Position} position */
const nameAt = (words, maze, position) =>
  words.t("cellName", { place: coordinates(words, maze, position) });

/** @param {MazeRun} run @param {Moment} moment @returns {Key | undefined} */
function sentenceFor(run, { phase, isRoot }) {
  const { problem, outline, solution } = run;
  const event = phase.kind === "checked" ? phase.result : phase.kind;
  if (run.steps === 0 && problem.cells[problem.start ?? -1] === CellCode.Wall) return "startIsWall";
  if (findsRegions(run)) return event === "dequeued" && isRoot ? "newRegion" : REGION_STEPS[event];
  if (outline.board.passes === "bridge" && solution?.answer !== -1) return BRIDGE_STEPS[event];
  if (outline.board.mechanics.style !== "pay") return undefined;
  if (event !== "seen") return COST_STEPS[event];
  const comparesCosts = outline.frontier === "heap" && outline.algorithm !== "greedy";
  return comparesCosts ? "cost.seen" : "cost.ignored";
}

/** @param {Words} words @param {MazeRun} run @param {Moment} moment */
export function step(words, run, moment) {
  const key = sentenceFor(run, moment);
  if (!key) return undefined;
  const { problem: maze, outline } = run;
  const { phase, head, neighbour, current, added, waiting } = moment;
  const entry = (phase.kind === "seeded" ? head[0] : neighbour) ?? current;
  const about = entry && {
    name: nameAt(words, maze, positionOf(maze, entry.cell)),
    n: labelText(entry.label),
    cost: levelOf(maze.cells[entry.cell]),
  };
  return words.t(key, { ...about, frontier: words.t(outline.frontier), added, waiting });
}

/** @param {Words} words @param {MazeRun} run @param {Moment} moment */
export function blockedMove(words, { problem: maze, outline }, moment) {
  const position = triedPosition({ maze, outline }, moment);
  if (!position || moment.phase.kind !== "checked") return "";
  const { result } = moment.phase;
  const isWater = maze.cells[cellAt(maze, position) ?? -1] === CellCode.Water;
  const barrier = isWater ? "blocked.water" : BARRIERS[maze.scenery];
  const key = (result === "wall" && barrier) || /** @type {const} */ (`tried.${result}`);
  return words.t(key, { name: nameAt(words, maze, position) });
}
