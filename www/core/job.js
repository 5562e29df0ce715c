// The one way to start long work, follow it and cancel it.

import { free } from "./instance.js";
import { Work } from "./work.js";

/** @import { Call } from "./protocol.js" */
/** @import { Runner } from "./runner.js" */
/** @import { Outcome, Task } from "./work.js" */
/**
 * @typedef {object} Schedule
 * @property {Runner} [runner] whose worker does it; by default, this thread does
 * @property {number} [atOnceMs] on this thread: how long to work before `start` returns
 * @property {number} [pauseMs] how long to wait first, in case the board changes again
 * @property {boolean} [takesTurn] a page runs one such job at a time, however many boards it shows
 * @property {boolean} [endsWorker] it takes more memory than an idle worker may keep
 */

/** Settles when the last job that takes a turn has ended. @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/** @param {Work} work @param {Schedule} schedule @param {Call} call @returns {Promise<Outcome>} */
async function perform(work, { runner, pauseMs, takesTurn, endsWorker }, call) {
  if (pauseMs) await new Promise((resolve) => setTimeout(resolve, pauseMs));
  const run = () => (runner ? runner.run(work.task, call, endsWorker) : work.finish(call));
  if (!takesTurn) return run();
  const turn = lastTurn.then(run);
  // The outcome is left behind, since it can hold a hundred megabytes.
  lastTurn = Promise.allSettled([turn]).then(() => {});
  return turn;
}

export class Job {
  /** @type {Outcome} */
  #outcome = {};
  /** Only while it runs. @type {AbortController | undefined} */
  #controller;

  /** As far as it has got. */
  get outcome() {
    return this.#outcome;
  }

  get isRunning() {
    return this.#controller !== undefined;
  }

  /**
   * Takes the place of whatever was running.
   * @param {Task} task
   * @param {Schedule} schedule
   * @param {(outcome: Outcome) => void} onChange never called after a cancel
   */
  start(task, schedule, onChange) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    /** @param {Outcome} outcome */
    const report = (outcome) => {
      if (signal.aborted) return free(outcome.replay);
      if (outcome.isDone) this.#controller = undefined;
      this.#outcome = { ...this.#outcome, ...outcome };
      onChange(this.#outcome);
    };
    const work = new Work(task);
    const first = schedule.atOnceMs ? work.advance(schedule.atOnceMs) : {};
    if (first.isDone) return report(first);
    perform(work, schedule, { signal, report }).then(report, (error) =>
      report({ isDone: true, error }),
    );
  }

  /** Stops it, and forgets its outcome. */
  cancel() {
    this.#controller?.abort();
    this.#controller = undefined;
    this.#outcome = {};
  }
}
