// "Why is my answer wrong?": the classic mistakes, run on the current board.

/** @import { Report } from "../../build/core.js" */
/** @import { Failure } from "../engine/jobs.js" */
/** @import { Store } from "./store.js" */

export class Inquiry {
  /** What the learner's program did; none to list the mistakes without a verdict. @type {string | undefined} */
  output;
  /** @type {Report | undefined} */
  report;
  /** @type {Failure | undefined} */
  error;
  isRunning = false;
  /** @type {(() => void) | undefined} */
  #cancel;
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {string | undefined} output */
  ask(output) {
    const store = this.#store;
    this.drop();
    this.output = output;
    this.isRunning = true;
    this.#cancel = store.runner.run({ kind: "inquiry", scene: store.scene, output }, (news) => {
      Object.assign(this, { report: news.report, error: news.error, isRunning: !news.isDone });
      store.changed();
    });
  }

  drop() {
    this.#cancel?.();
    this.#cancel = this.report = this.error = undefined;
    this.isRunning = false;
    this.#store.changed();
  }
}
