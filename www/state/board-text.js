// A board's text, and what reading it again gives. Both are slow on a big board, so they are cached.

import { write, writeWhole } from "../../build/core.js";
import { kindOf } from "../boards/index.js";
import { tryCore } from "../core/instance.js";
import { cellsIn } from "./size.js";

/** @import { Problem } from "../../build/core.js" */
/** @import { Board } from "./document.js" */

/** Boards past this are too big for the text box, and for reading again after each edit. */
const MAX_TEXT_CELLS = 200 * 200;
const MAX_JUDGED_CELLS = 1000 * 1000;

/** @type {WeakMap<Problem[], string>} */
const judgeTexts = new WeakMap();
/** @type {WeakMap<Board, boolean>} */
const inJudgeForm = new WeakMap();
/** @type {WeakMap<Board, boolean>} */
const detectable = new WeakMap();

/** None in the player, whose boards then fit no other rules. @type {typeof import("../core/reader.js").read | undefined} */
let read;

/** @param {typeof read} reader */
export function readAgainWith(reader) {
  read = reader;
}

/** @param {Board} board */
export const hasLongText = ({ scene }) => cellsIn(scene.cases) > MAX_TEXT_CELLS;

/** The text as the judge would give it, whichever form it was pasted in. @param {Board} board */
export function judgeTextOf({ scene: { cases } }) {
  const text = judgeTexts.get(cases) ?? write(cases);
  judgeTexts.set(cases, text);
  return text;
}

/** The text as it was given or, once the board is edited, one that holds all of it. @param {Board} board */
export function textOf(board) {
  board.text ??= writeWhole(board.scene.cases);
  return board.text;
}

/** A board that is larger than any judge's is taken to be. @param {Board} board */
export function isInJudgeForm(board) {
  if (board.text === undefined || cellsIn(board.scene.cases) > MAX_JUDGED_CELLS) return true;
  if (!inJudgeForm.has(board))
    inJudgeForm.set(board, board.text.replaceAll("\r", "").trimEnd() === judgeTextOf(board));
  return inJudgeForm.get(board);
}

/** None where a drawing lacks what its text needs, such as an exit. @param {Board} board @param {string} [rules] */
const readAgain = (board, rules) => tryCore(() => read?.(textOf(board), { rules })).value;

/** The other rule sets that the text fits. @param {Board} board */
export function alternativesOf(board) {
  const { rules } = board.scene.cases[0];
  if (!read) return [];
  board.alternatives ??= hasLongText(board) ? [] : (readAgain(board, rules)?.alternatives ?? []);
  return board.alternatives;
}

/** All that detection decides about a problem. @param {Problem | undefined} problem */
const rulesOf = (problem) =>
  problem && JSON.stringify([problem.rules, kindOf(problem).description?.(problem)]);

/** Whether its text, pasted anew, would get the same rules. A long one is taken to. @param {Board} board */
export function isDetectable(board) {
  if (hasLongText(board)) return true;
  if (!detectable.has(board))
    detectable.set(
      board,
      rulesOf(readAgain(board)?.scene.cases[0]) === rulesOf(board.scene.cases[0]),
    );
  return detectable.get(board);
}
