// What a lane looks like at one moment: all that drawing needs, and nothing that it does not.

import { layerStart, positionOf } from "./cells.js";
import { tilesAfter } from "./tiles.js";

/** @import { Moment, Outline, Scene } from "../../build/core.js" */
/** @import { Lane } from "./lane.js" */
/** @import { Place, Store } from "./store.js" */
/**
 * @typedef {{ cells: ArrayLike<number>, planes?: ArrayLike<number> }} Trail
 *
 * @typedef {object} MazeView
 * @property {Scene} scene
 * @property {Outline} outline
 * @property {[Uint8Array, Float32Array]} [marks]
 * @property {Moment} [moment] none once the search is over
 * @property {Trail} [path]
 * @property {{ arrivals: Uint32Array, turn: number }} [hazard]
 * @property {number[]} planes those that are drawn under the board
 * @property {Place} [focus]
 * @property {Trail} [chain] the focused cell's parents
 *
 * @typedef {object} PuzzleView
 * @property {Scene} scene
 * @property {ArrayLike<number>} tiles
 * @property {{ tiles: ArrayLike<number>, share: number }} [sliding] where they come from, and how far they are
 * @property {number} [marked] a cell to point out
 * @property {boolean} [isRefused] whether the marked move is pruned
 * @property {number} [focus]
 */

/** The camera that shows all of a board. */
export const WHOLE = { zoom: 1, x: 0.5, y: 0.5 };

const MAX_PLANES = 12;
const SLIDE_MS = 110;

/** Every plane or, of many, the current one, those on the path, and the lowest that were reached. @param {Lane} lane @param {number} tick */
export function shownPlanes(lane, tick) {
  const count = lane.outline.maze?.planes ?? 1;
  if (count === 1 || !lane.outline.traced) return [];
  const all = Array.from({ length: count }, (_, plane) => plane);
  if (count <= MAX_PLANES) return all;
  const status = lane.marks(tick)?.[0];
  const reached = all.filter((plane) =>
    status
      ?.subarray(layerStart(lane.scene, plane), layerStart(lane.scene, plane + 1))
      .some(Boolean),
  );
  const wanted = new Set([
    lane.moment(tick)?.current?.plane ?? 0,
    ...(lane.pathPlanes ?? []),
    ...reached,
  ]);
  return [...wanted].slice(0, MAX_PLANES).sort((a, b) => a - b);
}

/** @param {Lane} lane @param {number} tick @param {Place} [focus] @returns {MazeView} */
export function mazeView(lane, tick, focus) {
  const { scene, outline, solution, hazardArrivals: arrivals } = lane;
  const isOver = tick >= lane.lastTick;
  const moment = lane.moment(tick);
  const chain = focus && lane.replay?.chain(Math.min(tick, lane.lastTick), focus.cell, focus.plane);
  // The hazard is shown as it will be when the move that is being tried ends.
  const turn = moment?.current ? moment.current.label - outline.first + (isOver ? 0 : 1) : 0;
  return {
    scene,
    outline,
    marks: lane.marks(tick),
    moment: isOver ? undefined : moment,
    path: isOver && solution ? { cells: solution.path, planes: lane.pathPlanes } : undefined,
    hazard: arrivals?.length ? { arrivals, turn } : undefined,
    planes: shownPlanes(lane, tick),
    focus,
    chain: chain && { cells: chain[0], planes: chain[1] },
  };
}

/** The position that a check looks at, which may be off the board. @param {Pick<MazeView, "scene" | "outline">} view @param {Moment} moment */
export function triedPosition({ scene, outline }, { phase, current, neighbour }) {
  if (phase.kind !== "checked" || !current) return undefined;
  if (neighbour) return positionOf(scene, neighbour.cell);
  const [{ floor, row, col }, way] = [positionOf(scene, current.cell), outline.ways[phase.way]];
  return { floor: floor + way.floors, row: row + way.rows, col: col + way.cols };
}

/** A puzzle part of the way through its solution. @param {Lane} lane @param {number} move @returns {PuzzleView} */
export function solutionView(lane, move) {
  const sliding = { tiles: tilesAfter(lane, Math.floor(move)), share: move % 1 || 1 };
  return { scene: lane.scene, tiles: tilesAfter(lane, Math.ceil(move)), sliding };
}

/** The board that a puzzle's search is working on. @param {Lane} lane @param {number} tick @returns {PuzzleView} */
export function searchView(lane, tick) {
  const moment = tick < lane.lastTick ? lane.moment(tick) : undefined;
  return {
    scene: lane.scene,
    tiles: moment?.current?.tiles ?? lane.scene.cells,
    marked: moment?.neighbour?.cell,
    isRefused: moment?.phase.kind === "checked" && moment.phase.verdict === "seen",
  };
}

/** The puzzle as the page shows it now. @param {Store} store @param {Lane} lane @param {boolean} animates @returns {PuzzleView} */
export function puzzleView(store, lane, animates) {
  const { playhead, slid, picked, tool } = store;
  const focus = store.focus?.cell;
  if (tool === "target")
    return { scene: lane.scene, tiles: lane.scene.target, marked: picked, focus };
  const view = playhead.isOnSolution
    ? solutionView(lane, animates ? playhead.move : Math.floor(playhead.move))
    : searchView(lane, playhead.tick);
  const share = slid && animates ? (performance.now() - slid.at) / SLIDE_MS : 1;
  if (slid && share < 1) view.sliding = { tiles: slid.tiles, share };
  const hint = store.showsHint ? lane.solution?.path[playhead.position + 1] : undefined;
  return { ...view, marked: picked ?? hint ?? view.marked, focus };
}
