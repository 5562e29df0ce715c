// "Why is my answer wrong?": the classic mistakes, run on the shown board.

import { Job } from "../core/job.js";

/** @import { Runner } from "../core/runner.js" */
/** @import { BoardDocument } from "./document.js" */

export class Diagnoser {
  /** @type {string | undefined} */
  #output;
  #job = new Job();
  #document;
  #runner;
  #redraw;

  /** @param {BoardDocument} document @param {Runner} runner @param {() => void} redraw */
  constructor(document, runner, redraw) {
    this.#document = document;
    this.#runner = runner;
    this.#redraw = redraw;
  }

  /** What the learner's program did; none to list the mistakes without a verdict. */
  get output() {
    return this.#output;
  }

  get report() {
    return this.#job.outcome.report;
  }

  get error() {
    return this.#job.outcome.error;
  }

  get isRunning() {
    return this.#job.isRunning;
  }

  /** @param {string | undefined} output */
  ask(output) {
    const { problem } = this.#document;
    this.#output = output;
    this.#job.start({ kind: "diagnose", problem, output }, { runner: this.#runner }, this.#redraw);
    this.#redraw();
  }

  drop() {
    this.#job.cancel();
    this.#redraw();
  }
}
