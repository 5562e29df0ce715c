// The reader's boards as plain data, for the next visit.

import { readLink, writeLink } from "../../build/core.js";
import { tryCore } from "../core/instance.js";
import { isOwn } from "./shelf.js";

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
function memoriesOf(document) {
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

/** @param {Memory} memory @returns {Saved} */
const shownIn = ({ shown, link, isChosen }) =>
  shown ?? { link: link ?? undefined, basis: isChosen ? "named" : "detected" };

/** The board that the page was left on. @param {Memory} memory */
export const shownBoardOf = (memory) => load(shownIn(memory));

/** What is stored may be damaged. @param {(Saved | Saved[] | undefined)[]} parts @returns {Saved[]} */
const listOf = (...parts) => parts.flat().flatMap((it) => (typeof it?.link === "string" ? it : []));

/** @param {Saved[] | undefined} all */
const loadAll = (all) => listOf(all).flatMap((saved) => load(saved) ?? []);

/** @param {Saved} saved */
const identityOf = ({ link, draft }) => `${link} ${draft?.text}`;

/** @param {Memory} memory */
const boardsIn = (memory) => listOf(shownIn(memory), memory.parked, memory.setAside);

/** Keeps one tab's boards in a storage that other tabs write to as well. */
export class Keeper {
  #document;
  #storage;
  /** What this tab last read or wrote. @type {Set<string>} */
  #seen;
  /** The board that was shown then. @type {Board} */
  #shown;

  /**
   * @param {BoardDocument} document
   * @param {{ read: () => Memory, write: (memory: Memory) => boolean }} storage
   */
  constructor(document, storage) {
    this.#document = document;
    this.#storage = storage;
    const memory = storage.read();
    document.shelve({ parked: loadAll(memory.parked), setAside: loadAll(memory.setAside) });
    this.#seen = new Set(boardsIn(memory).map(identityOf));
    this.#shown = document.snapshot;
  }

  save() {
    const shown = this.#document.snapshot;
    const stored = boardsIn(this.#storage.read());
    const identities = new Set(stored.map(identityOf));
    const added = stored.filter((it) => !this.#seen.has(identityOf(it)));
    if (added.length > 0) {
      // A tab that has only been looked at leaves the work of another as it is.
      const isUnchanged =
        shown.scene.cases === this.#shown.scene.cases && shown.draft === this.#shown.draft;
      if (isUnchanged) return;
      const isSuperseded = (/** @type {string} */ it) => this.#seen.has(it) && !identities.has(it);
      this.#document.reshelve((boards) => [
        ...loadAll(added).filter(isOwn),
        ...boards.filter((it) => !isSuperseded(identityOf(save(it)))),
      ]);
    }
    const written = memoriesOf(this.#document).find((memory) => this.#storage.write(memory));
    this.#seen = written ? new Set(boardsIn(written).map(identityOf)) : identities;
    this.#shown = shown;
  }
}
