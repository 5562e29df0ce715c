// Boards from outside: text and links.

import { read, readLink } from "../../build/core.js";

/** @import { Options } from "../../build/core.js" */
/** @import { Board, Store } from "./store.js" */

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
 * @param {unknown} [gesture]
 */
export function openText(store, text, rules, gesture) {
  const old = store.scene;
  const chosen = rules === undefined && store.board.isChosen ? old.rules : rules;
  store.attempt(() => {
    const board = boardOfText(text, { rules: chosen });
    const { order, algorithm } = old;
    if (board.scene.rules === old.rules) Object.assign(board.scene, { order, algorithm });
    store.commit(board, gesture);
  }, text);
}

/**
 * A change to the text, which keeps all that the text has no place for.
 * @param {Store} store
 * @param {string} text
 */
export function typeText(store, text) {
  const { scene: old, isChosen } = store.snapshot;
  store.attempt(() => {
    const board = boardOfText(text, { rules: isChosen ? old.rules : undefined }, old.rules);
    const { scene } = board;
    if (scene.rules === old.rules) {
      const { order, algorithm, moves, step } = old;
      Object.assign(scene, { order, algorithm, moves, step });
      if (scene.rows === old.rows && scene.cols === old.cols && scene.floors === old.floors) {
        for (const key of store.outline.omissions) Object.assign(scene, { [key]: old[key] });
        scene.target = old.target;
      }
    }
    store.commit(board, "typing");
  }, text);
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
