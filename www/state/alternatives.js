// The other rule sets that the input fits, and the answer under each.

import { read } from "../../build/core.js";

/** @import { Store } from "./store.js" */

/** Boards past this are too big for the text box, and for reading again after each edit. */
export const MAX_TEXT_CELLS = 200 * 200;
/** The answers are found once editing has paused this long. */
const PAUSE_MS = 150;

export class Alternatives {
  /** By id; `null` where that search passed a limit. @type {Map<string, number | null>} */
  #answers = new Map();
  /** @type {(() => void) | undefined} */
  #cancel;
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  get areCostly() {
    return this.#store.scene.cells.length > MAX_TEXT_CELLS;
  }

  /** @returns {string[]} */
  get ids() {
    const { board } = this.#store;
    try {
      board.alternatives ??= this.areCostly
        ? []
        : read(this.#store.text, { rules: board.scene.rules }).alternatives;
    } catch {
      // A drawing can lack what its text needs, such as an exit.
      board.alternatives = [];
    }
    return board.alternatives;
  }

  /** The answer under other rules, once it is known. Asking starts the work. @param {string} id */
  answer(id) {
    if (!this.#cancel && !this.#store.isSolving) {
      const timer = setTimeout(() => this.#solveNext(), PAUSE_MS);
      this.#cancel = () => clearTimeout(timer);
    }
    return this.#answers.get(id);
  }

  drop() {
    this.#cancel?.();
    this.#cancel = undefined;
    this.#answers.clear();
  }

  #solveNext() {
    const store = this.#store;
    const rules = this.ids.find((id) => !this.#answers.has(id));
    if (!rules) return;
    this.#cancel = store.runner.run({ kind: "reread", text: store.text, rules }, (news) => {
      if (!news.isDone) return;
      this.#answers.set(rules, news.solution?.answer ?? null);
      store.changed();
      this.#solveNext();
    });
  }
}
