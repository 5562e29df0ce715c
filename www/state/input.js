// Boards from outside: text and links.

import { read, readLink } from "../../build/core.js";
import { isSameFrame } from "./cells.js";

/** @import { Options, Scene } from "../../build/core.js" */
/** @import { Board, Store } from "./store.js" */
/** @typedef {ReturnType<typeof startTyping>} Typing */

/**
 * @param {string} text
 * @param {Partial<Record<keyof Options, unknown>>} options
 * @param {string} [prefer] rules to keep while the text fits them
 * @returns {Board}
 */
export function boardOfText(text, options = {}, prefer) {
  const { scene, alternatives } = read(text, options, prefer);
  return { scene, text, alternatives, isChosen: Boolean(options.rules) };
}

/** @param {string} link @returns {Board} */
export function boardOfLink(link) {
  return { scene: readLink(link), isChosen: false };
}

/**
 * Replaces the whole input. The reader's neighbour order and search carry over to a like board.
 * @param {Store} store
 * @param {string} text
 * @param {string | null} [rules] `null` to detect them even if some were chosen
 * @param {Typing} [typing]
 */
export function openText(store, text, rules, typing) {
  const { scene: old, omissions, isAmended } = typing ?? startTyping(store);
  const chosen = rules === undefined && store.board.isChosen ? old.rules : rules;
  store.attempt(() => {
    const board = boardOfText(text, { rules: chosen }, isAmended ? old.rules : undefined);
    const { scene } = board;
    /** @type {(keyof Scene)[]} */
    const kept = ["order", "algorithm"];
    if (isAmended) kept.push("moves", "step");
    if (isAmended && isSameFrame(scene, old)) kept.push("target", ...omissions);
    if (scene.rules === old.rules)
      for (const key of kept) Object.assign(scene, { [key]: old[key] });
    store.commit(board, typing);
  }, text);
}

/**
 * A run of keys, which is undone as one. Each text in it is read against the board that the run
 * began on, so that the half-typed boards on the way leave no mark.
 * @param {Store} store
 * @param {boolean} [isAmended] whether the old text is changed, which keeps all that it has no place for
 */
export function startTyping(store, isAmended) {
  return { scene: store.snapshot.scene, omissions: store.outline.omissions, isAmended };
}

/** @param {Store} store @param {string} link */
export function openLink(store, link) {
  store.attempt(() => store.commit(boardOfLink(link)));
}

/** @param {Store} store @param {File} file */
export async function openFile(store, file) {
  // One byte past the reader's limit is enough for it to refuse the file.
  openText(store, await file.slice(0, (64 << 20) + 1).text());
}
