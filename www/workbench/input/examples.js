// Opening our own boards: an example, or the one that a kind begins on.

import { EDITORS } from "../../boards/editors.js";
import { read } from "../../core/reader.js";
import { boardOfReading } from "../../state/typing.js";

/** @import { BoardKind } from "../../../build/core.js" */
/** @import { Board, BoardDocument } from "../../state/document.js" */

/** @param {string} text @param {string} [rules] @returns {Board} */
function boardOfExample(text, rules) {
  const board = boardOfReading(read(text, { rules }), text, rules ? "picked" : "detected");
  // What our own text is meant to be is not in doubt.
  return { ...board, rivals: [], isCertain: true, isUneditedExample: true };
}

/** What a kind opens on; by default, what the page does. @param {BoardKind} [kind] */
export const firstBoard = (kind) =>
  boardOfExample((kind ? EDITORS[kind] : Object.values(EDITORS)[0]).examples[0].input);

/**
 * Opens a text of ours. Rules that are given stay for a paste that their judge could give.
 * @param {BoardDocument} document
 * @param {string} text
 * @param {string} [rules]
 */
export function openExample(document, text, rules) {
  document.attempt(() => document.open(boardOfExample(text, rules)));
}

/** Goes to the board that a kind was left on. @param {BoardDocument} document @param {BoardKind} kind */
export function openKind(document, kind) {
  if (kind !== document.problem.kind) document.commit(document.parked(kind) ?? firstBoard(kind));
}
