// The output under each of the other rule sets that the input fits.

/** @import { Runner } from "../engine/runner.js" */
/** @import { BoardDocument } from "./document.js" */
/** @import { Searches } from "./searches.js" */

/** The outputs are found once editing has paused this long. */
const PAUSE_MS = 150;

export class Alternatives {
  /** By id; `null` where the text does not fit, or the search passed a limit. @type {Map<string, string | null>} */
  #outputs = new Map();
  /** Asked for and not yet known, in the order of asking. @type {Set<string>} */
  #wanted = new Set();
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

  /** The output under other rules, once it is known. Asking starts the work. @param {string} id */
  output(id) {
    if (this.#outputs.has(id)) return this.#outputs.get(id);
    this.#wanted.add(id);
    if (!this.#cancel && !this.#searches.isSolving) {
      const timer = setTimeout(() => this.#solveNext(), PAUSE_MS);
      this.#cancel = () => clearTimeout(timer);
    }
    return undefined;
  }

  drop() {
    this.#cancel?.();
    this.#cancel = undefined;
    this.#outputs.clear();
    this.#wanted.clear();
  }

  #solveNext() {
    const [rules] = this.#wanted;
    this.#cancel = undefined;
    if (!rules) return;
    const { text } = this.#document;
    this.#cancel = this.#runner.run({ kind: "reread", text, rules }, (update) => {
      if (!update.isDone) return;
      this.#outputs.set(rules, update.solution?.output ?? null);
      this.#wanted.delete(rules);
      this.#redraw();
      this.#solveNext();
    });
  }
}
