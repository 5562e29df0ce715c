// The answer under each of the other rule sets that the input fits.

/** @import { Runner } from "../engine/runner.js" */
/** @import { BoardDocument } from "./document.js" */
/** @import { Searches } from "./searches.js" */

/** The answers are found once editing has paused this long. */
const PAUSE_MS = 150;

export class Alternatives {
  /** By id; `null` where that search passed a limit. @type {Map<string, number | null>} */
  #answers = new Map();
  /** @type {(() => void) | undefined} */
  #cancel;
  #document;
  #searches;
  #runner;
  #redraw;

  /** @param {BoardDocument} document @param {Searches} searches @param {Runner} runner @param {() => void} redraw */
  constructor(document, searches, runner, redraw) {
    this.#document = document;
    this.#searches = searches;
    this.#runner = runner;
    this.#redraw = redraw;
  }

  /** The answer under other rules, once it is known. Asking starts the work. @param {string} id */
  answer(id) {
    if (!this.#cancel && !this.#searches.isSolving) {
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
    const { alternatives, text } = this.#document;
    const rules = alternatives.find((id) => !this.#answers.has(id));
    if (!rules) return;
    this.#cancel = this.#runner.run({ kind: "reread", text, rules }, (update) => {
      if (!update.isDone) return;
      this.#answers.set(rules, update.solution?.answer ?? null);
      this.#redraw();
      this.#solveNext();
    });
  }
}
