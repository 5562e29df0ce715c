// The result of an input that has several cases. The shown case has a traced search of its own.

import { Job } from "../core/job.js";
import { cellsIn } from "./size.js";

/** @import { Scene, Solution } from "../../build/core.js" */
/** @import { Runner } from "../core/runner.js" */
/** @import { Listener } from "./searches.js" */

/** An input within both of these is solved before the next frame is drawn. */
const INSTANT = { cases: 100, cells: 100 * 100, milliseconds: 50 };
/** A larger one waits until editing has paused this long, since all of it is copied to the worker. */
const PAUSE_MS = 200;

export class WholeInput {
  /** @type {Pick<Scene, "cases" | "algorithm">} */
  #input = { cases: [] };
  #job = new Job();
  #runner;
  #listener;

  /** @param {Runner} runner @param {Listener} listener */
  constructor(runner, listener) {
    this.#runner = runner;
    this.#listener = listener;
  }

  get hasSeveralCases() {
    return this.#input.cases.length > 1;
  }

  /** @returns {Solution | undefined} */
  get solution() {
    return this.#job.outcome.solution;
  }

  get hasFailed() {
    return Boolean(this.#job.outcome.error);
  }

  /** Forgets the result, unless the scene only shows another part of the same input. @param {Scene} scene */
  follow({ cases, algorithm }) {
    if (cases === this.#input.cases && algorithm === this.#input.algorithm) return;
    this.#job.cancel();
    this.#input = { cases, algorithm };
  }

  /** @param {boolean} isAwake asleep, only an instant input is solved */
  start(isAwake) {
    if (!this.hasSeveralCases || this.#job.isRunning || this.#job.outcome.isDone) return;
    const { cases } = this.#input;
    const isInstant = cases.length <= INSTANT.cases && cellsIn(cases) <= INSTANT.cells;
    if (!isInstant && !isAwake) return;
    const request = { ...this.#input, traced: false };
    const schedule = isInstant
      ? { atOnceMs: INSTANT.milliseconds }
      : { runner: this.#runner, pauseMs: PAUSE_MS, takesTurn: true };
    this.#job.start({ kind: "search", request }, schedule, ({ isDone, error }) => {
      if (!isDone) return;
      if (error) this.#listener.onError(error);
      else this.#listener.onSolve();
      this.#listener.redraw();
    });
  }

  halt() {
    if (this.#job.isRunning) this.#job.cancel();
  }
}
