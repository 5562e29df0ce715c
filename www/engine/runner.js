// Owns one element's worker, and runs its jobs on the main thread where workers are blocked.

import source from "../../build/worker.js";
import { perform } from "./jobs.js";
import { takeTurn } from "./turns.js";

/** @import { Job, JobUpdate } from "./jobs.js" */

/** An idle worker is kept this long for the sake of its pattern databases, then gives them back. */
const IDLE_MS = 60_000;

export class Runner {
  #module;
  /** @type {Worker | undefined} */
  #worker;
  #isBlocked = false;
  #generation = 0;
  #idleTimer = 0;
  /** @type {Map<number, { job: Job, listen: (update: JobUpdate) => void, cancel?: () => void }>} */
  #running = new Map();

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {Job} job
   * @param {(update: JobUpdate) => void} listen never called after a cancel
   * @returns {() => void} cancels it
   */
  run(job, listen) {
    const id = ++this.#generation;
    clearTimeout(this.#idleTimer);
    this.#running.set(id, { job, listen });
    this.#worker ??= this.#isBlocked ? undefined : this.#spawn();
    if (this.#worker) this.#worker.postMessage({ id, job });
    else this.#fallBack();
    return () => {
      this.#running.get(id)?.cancel?.();
      this.#worker?.postMessage({ id });
      this.#forget(id);
    };
  }

  /**
   * As `run`, once no other board is running a heavy job.
   * @param {Job} job
   * @param {(update: JobUpdate) => void} listen
   * @param {boolean} endsWorker whether it takes more memory than an idle worker may keep
   */
  runInTurn(job, listen, endsWorker) {
    let cancel = () => {};
    const endTurn = takeTurn(() => {
      cancel = this.run(job, (update) => {
        if (update.isDone) stop();
        listen(update);
      });
    });
    const stop = () => {
      cancel();
      if (endsWorker) this.releaseIfIdle();
      endTurn();
    };
    return stop;
  }

  /** A worker's memory never shrinks, so only ending it gives that back. */
  releaseIfIdle() {
    if (this.#running.size === 0) this.release();
  }

  /** Ends the worker. A later job starts a new one. */
  release() {
    clearTimeout(this.#idleTimer);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #spawn() {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    try {
      const worker = new Worker(url);
      worker.onmessage = ({ data: { id, update } }) => {
        this.#deliver(id, {
          ...update,
          error: update.error && Object.assign(new Error(), update.error),
        });
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.#fallBack();
      };
      worker.postMessage({ module: this.#module });
      return worker;
    } catch {
      // WebKit throws where the others fire `error`.
      return undefined;
    } finally {
      setTimeout(() => URL.revokeObjectURL(url), IDLE_MS);
    }
  }

  #fallBack() {
    this.#isBlocked = true;
    this.release();
    for (const [id, request] of this.#running) {
      request.cancel ??= perform(request.job, (update) => this.#deliver(id, update));
    }
  }

  /** @param {number} id @param {JobUpdate} update */
  #deliver(id, update) {
    const request = this.#running.get(id);
    if (update.isDone) this.#forget(id);
    request?.listen(update);
  }

  /** @param {number} id */
  #forget(id) {
    if (this.#running.delete(id) && this.#running.size === 0 && this.#worker) {
      this.#idleTimer = setTimeout(() => this.release(), IDLE_MS);
    }
  }
}
