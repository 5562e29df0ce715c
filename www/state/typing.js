// How a text that the reader pastes or types is read, given the board that was there before it.

import { outline } from "../../build/core.js";
import { isSameFrame, kindOf } from "../boards/index.js";
import { tryCore } from "../core/instance.js";
import { read, readDescribed } from "../core/reader.js";
import { readAgainWith } from "./board-text.js";

/** @import { Omission, Problem, Reading, Scene } from "../../build/core.js" */
/** @import { Basis, Board, BoardDocument } from "./document.js" */
/**
 * A run of keys, which is undone as one. Each text in it is read against the board that the run
 * began on, so that the half-typed boards on the way leave no mark.
 * @typedef {object} Typing
 * @property {Board} from
 * @property {boolean} isAmended whether that board's own text is changed, and not replaced
 * @property {boolean} keepsRules
 * @property {Omission[]} omissions what that board's text has no place for
 * @property {boolean} [isPaste] whether the text came whole
 * @property {false} isDrag
 */

readAgainWith(read);

/** @param {Reading} reading @param {string} text @param {Basis} basis @returns {Board} */
export function boardOfReading({ scene, alternatives, rivals, isCertain, unused }, text, basis) {
  const isOpen = basis === "detected";
  return { scene, basis, text, alternatives, rivals: isOpen ? rivals : [], isCertain, unused };
}

/**
 * @param {BoardDocument} document
 * @param {boolean} keepsSomeText whether any of what is in the text box stays
 * @returns {Typing}
 */
export function startTyping(document, keepsSomeText) {
  const { snapshot, draft } = document;
  // A broken paste that is being repaired is still a new text.
  const isAmended = keepsSomeText && (draft?.isAmended ?? true);
  const keepsRules = isAmended && document.holdsRules;
  return { from: snapshot, isAmended, keepsRules, omissions: document.omissions, isDrag: false };
}

/** @param {string} text @param {Typing} typing @returns {Board} */
function readTyped(text, { from, keepsRules }) {
  const [problem] = from.scene.cases;
  const { rules } = problem;
  if (keepsRules) {
    const described = kindOf(problem).description?.(problem);
    const reading = described ? readDescribed(text, described) : read(text, { rules });
    const { basis, rivals, isCertain, spareEnds } = from;
    return { ...boardOfReading(reading, text, basis), rivals, isCertain, spareEnds };
  }
  const picked = from.basis === "picked" ? rules : undefined;
  const reading = read(text, undefined, picked);
  const basis = reading.scene.cases[0].rules === picked ? "picked" : "detected";
  return { ...boardOfReading(reading, text, basis), rivals: reading.rivals };
}

/**
 * The neighbour order and a comparison carry over to a board under the same rules. An amended text
 * also keeps the search, the time, and all that it has no place for.
 * @param {Scene} scene
 * @param {Typing} typing
 * @returns {Scene}
 */
function carriedOver(scene, { from: { scene: old }, omissions, isAmended }) {
  const index = isAmended ? Math.min(old.case, scene.cases.length - 1) : 0;
  const [before, after] = [old.cases[old.case], scene.cases[index]];
  if (before.rules !== after.rules) return scene;
  const keys = ["order"];
  if (isAmended)
    keys.push(...omissions.filter((it) => it === "moves" || isSameFrame(before, after)));
  const kept = Object.entries(before).filter(([key]) => keys.includes(key));
  const unwritten =
    isAmended && kindOf(before).carriedOver?.({ problem: before, outline: outline(before) }, after);
  const problem = /** @type {Problem} */ ({ ...after, ...Object.fromEntries(kept), ...unwritten });
  const { algorithm, beside } = isAmended || old.beside ? old : scene;
  const time = isAmended ? old.time : undefined;
  return { cases: scene.cases.with(index, problem), case: index, algorithm, beside, time };
}

/**
 * Shows the text's board, or else keeps the text as a draft.
 * @param {BoardDocument} document
 * @param {string} text
 * @param {Typing} typing
 */
export function enterText(document, text, typing) {
  const { from, isAmended } = typing;
  const { error } = tryCore(() => {
    const board = readTyped(text, typing);
    const next = { ...board, scene: carriedOver(board.scene, typing) };
    if (isAmended) document.commit(next, typing);
    else document.open({ ...next, isPasted: typing.isPaste }, typing);
  });
  if (!error) return;
  const isStillThatBoard = isAmended && document.problem.rules === from.scene.cases[0].rules;
  if (!isStillThatBoard && document.scene.cases !== from.scene.cases) document.commit(from, typing);
  document.setDraft({ text, error, isAmended: isAmended && text.trim() !== "" }, typing);
}
