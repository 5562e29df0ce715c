// The output under each of the other rule sets that the input fits.

import { Job } from "../core/job.js";

/** @import { Runner } from "../core/runner.js" */
/** @import { BoardDocument } from "./document.js" */
/** @import { Searches } from "./searches.js" */

/** The outputs are found once editing has paused this long. */
const PAUSE_MS = 150;

export class Alternatives {
  /** By the rule set's id. @type {Map<string, Job>} */
  #jobs = new Map();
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

  /**
   * None until it is known, and `null` where the text does not fit or the search passed a limit.
   * Asking starts the work.
   * @param {string} rules
   */
  output(rules) {
    if (!this.#jobs.has(rules) && !this.#searches.isSolving) {
      const job = new Job();
      const schedule = { runner: this.#runner, pauseMs: PAUSE_MS, takesTurn: true };
      // The other rules may have no use for the ends that were moved.
      const document = this.#document;
      const text = document.outline.omissions.length > 0 ? document.judgeText : document.text;
      job.start({ kind: "reread", text, rules }, schedule, this.#redraw);
      this.#jobs.set(rules, job);
    }
    const { isDone, solution } = this.#jobs.get(rules)?.outcome ?? {};
    return isDone ? (solution?.output ?? null) : undefined;
  }

  drop() {
    for (const job of this.#jobs.values()) job.cancel();
    this.#jobs.clear();
  }
}
