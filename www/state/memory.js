// The reader's boards as plain data, for the next visit.

import { readLink, writeLink } from "../../build/core.js";
import { tryCore } from "../core/instance.js";

/** @import { Board, BoardDocument } from "./document.js" */
/**
 * These names are in readers' storage, so they never change. `isBorrowed` is `isUneditedExample`.
 * @typedef {Omit<Board, "scene" | "alternatives" | "isUneditedExample"> & { link?: string, isBorrowed?: boolean }} Saved
 * @typedef {object} Memory
 * @property {Saved} [shown]
 * @property {Saved[]} [parked]
 * @property {Saved[]} [setAside]
 * @property {string | null} [link] the board, as version 0.1 kept it
 * @property {boolean} [isChosen] whether that board's rules were chosen
 */

/** A board is kept by its link. Its text is kept too, for the way it was written, if it is short. */
const MAX_TEXT_LENGTH = 100_000;

/** A board that is not shown does not change, and a big one's link is slow to write. @type {WeakMap<Board, Saved>} */
const savedBoards = new WeakMap();

/** @param {Board} board @returns {Saved} */
function save(board) {
  const { scene, text, draft, isUneditedExample, alternatives: _, ...facts } = board;
  const saved = savedBoards.get(board) ?? {
    ...facts,
    isBorrowed: isUneditedExample,
    link: writeLink(scene),
    text: text && text.length <= MAX_TEXT_LENGTH ? text : undefined,
    // JSON leaves out an error's message.
    draft: draft?.text.trim()
      ? { ...draft, error: { ...draft.error, message: draft.error.message } }
      : undefined,
  };
  savedBoards.set(board, saved);
  return saved;
}

/** None if it was too big for a link, or is damaged. @param {Saved | undefined} saved @returns {Board | undefined} */
function load(saved) {
  if (!saved?.link) return undefined;
  const { link, isBorrowed, ...facts } = saved;
  const { value: scene } = tryCore(() => readLink(link));
  return scene && { ...facts, isUneditedExample: isBorrowed, scene };
}

/** What to keep: first everything, then less and less for a storage that is full. @param {BoardDocument} document @returns {Memory[]} */
export function memoriesOf(document) {
  const shown = save(document.snapshot);
  const { parked, setAside } = document.shelved;
  const shelf = { parked: parked.map(save), setAside: setAside.map(save) };
  const bare = { ...shown, draft: undefined };
  return [
    { shown, ...shelf },
    { shown, ...shelf, setAside: shelf.setAside.slice(0, 1) },
    { shown: bare, ...shelf },
    { shown: bare },
  ];
}

/** The board that the page was left on. @param {Memory} memory */
export function shownBoardOf({ shown, link, isChosen }) {
  return load(shown ?? { link: link ?? undefined, basis: isChosen ? "named" : "detected" });
}

/** The other boards. @param {Memory} memory */
export function shelvedOf({ parked = [], setAside = [] }) {
  const loadAll = (/** @type {Saved[]} */ all) => all.flatMap((saved) => load(saved) ?? []);
  return { parked: loadAll(parked), setAside: loadAll(setAside) };
}
