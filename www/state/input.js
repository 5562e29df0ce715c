// Boards from outside: text, files and links.

import { maxTextBytes, outline, read, readLink, Search } from "../../build/core.js";
import { isSameFrame } from "../kinds/index.js";

/** @import { Algorithm, Options, Problem, Scene } from "../../build/core.js" */
/** @import { Board, BoardDocument } from "./document.js" */
/** @typedef {ReturnType<typeof startTyping>} Typing */

/**
 * @param {string} text
 * @param {Partial<Record<keyof Options, unknown>>} options
 * @param {string} [prefer] rules to keep while the text fits them
 * @returns {Board}
 */
export function boardOfText(text, options = {}, prefer) {
  const { scene, alternatives } = read(text, options, prefer);
  const algorithm = /** @type {Algorithm | undefined} */ (options.algorithm);
  const { cases } = scene;
  // Starting a search that does not apply throws the error that the solve functions give.
  if (algorithm && !outline(cases[0]).algorithms.includes(algorithm))
    new Search({ cases, algorithm, traced: false, exhaustive: false }).free();
  return { scene: { ...scene, algorithm }, text, alternatives, isChosen: Boolean(options.rules) };
}

/** @param {string} link @returns {Board} */
export function boardOfLink(link) {
  return { scene: readLink(link), isChosen: false };
}

/**
 * The reader's neighbour order and search carry over to a board under the same rules. An amended
 * text also keeps the time, and all that it has no place for.
 * @param {Scene} scene
 * @param {Typing} typing
 * @returns {Scene}
 */
function carriedOver(scene, { scene: old, omissions, isAmended }) {
  const index = isAmended ? Math.min(old.case, scene.cases.length - 1) : 0;
  const [before, after] = [old.cases[old.case], scene.cases[index]];
  if (before.rules !== after.rules) return scene;
  const keys = ["order"];
  if (isAmended)
    keys.push(...omissions.filter((it) => it === "moves" || isSameFrame(before, after)));
  const kept = Object.entries(before).filter(([key]) => keys.includes(key));
  const problem = /** @type {Problem} */ ({ ...after, ...Object.fromEntries(kept) });
  const cases = scene.cases.with(index, problem);
  return {
    ...scene,
    cases,
    case: index,
    algorithm: old.algorithm,
    beside: old.beside,
    time: isAmended ? old.time : undefined,
  };
}

/**
 * Replaces the whole input.
 * @param {BoardDocument} document
 * @param {string} text
 * @param {string | null} [rules] `null` to detect them even if some were chosen
 * @param {Typing} [typing]
 */
export function openText(document, text, rules, typing = startTyping(document)) {
  const oldRules = typing.scene.cases[0].rules;
  const chosen = rules === undefined && document.isChosen ? oldRules : rules;
  document.attempt(() => {
    const board = boardOfText(text, { rules: chosen }, typing.isAmended ? oldRules : undefined);
    document.commit({ ...board, scene: carriedOver(board.scene, typing) }, typing);
  }, text);
}

/**
 * A run of keys, which is undone as one. Each text in it is read against the board that the run
 * began on, so that the half-typed boards on the way leave no mark.
 * @param {BoardDocument} document
 * @param {boolean} [isAmended] whether the old text is changed, and not replaced
 */
export function startTyping({ snapshot, outline }, isAmended) {
  return { scene: snapshot.scene, omissions: outline.omissions, isAmended, isDrag: false };
}

/** @param {BoardDocument} document @param {string} link */
export function openLink(document, link) {
  document.attempt(() => document.commit(boardOfLink(link)));
}

/** @param {BoardDocument} document @param {File} file */
export async function openFile(document, file) {
  // One byte past the reader's limit is enough for it to refuse the file.
  openText(document, await file.slice(0, maxTextBytes() + 1).text());
}
