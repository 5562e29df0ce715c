// "Why is my answer wrong?": the classic mistakes, run on the shown board.

/** @import { JobUpdate } from "../engine/jobs.js" */
/** @import { Runner } from "../engine/runner.js" */
/** @import { BoardDocument } from "./document.js" */

export class Inquiry {
  /** @type {string | undefined} */
  #output;
  /** @type {JobUpdate | undefined} */
  #update;
  /** @type {(() => void) | undefined} */
  #cancel;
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
    return this.#update?.report;
  }

  get error() {
    return this.#update?.error;
  }

  get isRunning() {
    return this.#update?.isDone === false;
  }

  /** @param {string | undefined} output */
  ask(output) {
    this.drop();
    this.#output = output;
    this.#update = { isDone: false };
    const { problem } = this.#document;
    this.#cancel = this.#runner.run({ kind: "inquiry", problem, output }, (update) => {
      this.#update = update;
      this.#redraw();
    });
  }

  drop() {
    this.#cancel?.();
    this.#cancel = this.#update = undefined;
    this.#redraw();
  }
}
