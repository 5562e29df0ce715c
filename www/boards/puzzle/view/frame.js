// What a puzzle looks like at one time: all that drawing needs.

import { puzzleRun, tilesAfter } from "./tiles.js";

/** @import { Time } from "../../../../build/core.js" */
/** @import { Store } from "../../../state/store.js" */
/** @import { Shot } from "../../kind.js" */
/** @import { Puzzle, PuzzleRun } from "./tiles.js" */
/**
 * @typedef {object} PuzzleView
 * @property {Puzzle} puzzle
 * @property {ArrayLike<number>} tiles
 * @property {{ tiles: ArrayLike<number>, share: number }} [sliding] where they come from, and how far they are
 * @property {number} [marked] a cell to point out
 * @property {boolean} [isSkipped] whether the marked move leads to a board that was seen before
 * @property {number} [focus]
 */

/** Part of the way through the solution. @param {PuzzleRun} run @param {number} move */
function onSolution(run, move) {
  const sliding = { tiles: tilesAfter(run, Math.floor(move)), share: move % 1 || 1 };
  return { tiles: tilesAfter(run, Math.ceil(move)), sliding };
}

/** The board that the search is working on. @param {PuzzleRun} run @param {Time} time */
function inSearch(run, time) {
  if (run.isOver(time) && run.solution?.path.length) return { tiles: run.problem.goal };
  const moment = run.moment(time);
  return {
    tiles: moment?.current?.tiles ?? run.problem.tiles,
    marked: moment?.neighbour?.cell,
    isSkipped: moment?.phase.kind === "checked" && moment.phase.result === "seen",
  };
}

/** @param {PuzzleRun} run @param {Shot} shot @returns {PuzzleView} */
export function puzzleView(run, { time, move, focus, picked, tool, showsHint, transition }) {
  const puzzle = run.problem;
  if (tool === "target")
    return { puzzle, tiles: puzzle.goal, marked: picked?.cell, focus: focus?.cell };
  /** @type {PuzzleView} */
  const view = { puzzle, ...(move === undefined ? inSearch(run, time) : onSolution(run, move)) };
  if (transition?.from.kind === "puzzle")
    view.sliding = { tiles: transition.from.tiles, share: transition.share };
  const hint = showsHint ? run.solution?.path[Math.ceil(move ?? 0) + 1] : undefined;
  return { ...view, marked: picked?.cell ?? hint ?? view.marked, focus: focus?.cell };
}

/** The tiles that are shown, on which a click acts. @param {Store} store */
export function shownTiles(store) {
  const { shot } = store;
  const move = shot.move && Math.round(shot.move);
  return Uint8Array.from(puzzleView(puzzleRun(store), { ...shot, move }).tiles);
}
