// Telling the page which problem the current text is. Each function gives the error if the text
// cannot be read that way, and then changes nothing.

import { kindOf } from "../boards/index.js";
import { tryCore } from "../core/instance.js";
import { read, readDescribed, symbolsOf } from "../core/reader.js";
import { boardOfReading } from "./typing.js";

/** @import { Described } from "../../build/core.js" */
/** @import { Board, BoardDocument } from "./document.js" */

/** @param {BoardDocument} document @param {(text: string) => Board} boardOf */
function reread(document, boardOf) {
  return tryCore(() => {
    const board = boardOf(document.inputText);
    // Another reading of an example is still not the reader's own work.
    document.commit({ ...board, isUneditedExample: !document.draft && document.isUneditedExample });
  }).error;
}

/**
 * @param {BoardDocument} document
 * @param {string} rules
 * @param {"named" | "picked"} basis
 */
export function chooseRules(document, rules, basis) {
  const { snapshot, problem, draft } = document;
  // The text has no place for a dragged end, so it is not read again without need.
  if (rules === problem.rules && !draft) {
    document.commit({ ...snapshot, basis, rivals: [] });
    return undefined;
  }
  // Going from one rival to another keeps the way back in sight.
  const isRival = !draft && document.rivals.includes(rules);
  const rivals = isRival ? document.rivals.map((id) => (id === rules ? problem.rules : id)) : [];
  return reread(document, (text) => ({
    ...boardOfReading(read(text, { rules }), text, basis),
    rivals,
  }));
}

/** A text that fits no rules becomes a draft, with that error. @param {BoardDocument} document */
export function detectRules(document) {
  const { snapshot, problem, draft, inputText } = document;
  const error = reread(document, (text) => {
    const board = boardOfReading(read(text), text, "detected");
    const isSame =
      !draft &&
      !kindOf(problem).description?.(problem) &&
      board.scene.cases[0].rules === problem.rules;
    return isSame ? { ...board, scene: snapshot.scene } : board;
  });
  if (error) document.setDraft({ text: inputText, error, isAmended: false });
}

/** @param {BoardDocument} document @param {Described} described */
export function describe(document, described) {
  return reread(document, (text) => boardOfReading(readDescribed(text, described), text, "named"));
}

/** The symbols of a text, each with a guess at its part; none if it is no grid. @param {string} text */
export const symbolsIn = (text) => tryCore(() => symbolsOf(text)).value ?? [];
