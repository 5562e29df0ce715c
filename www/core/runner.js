// Owns one element's worker, and does its tasks on the main thread where workers are blocked.

import source from "../../build/worker.js";
import { Client, startWorker } from "./protocol.js";
import { Work } from "./work.js";

/** @import { Functions } from "../entries/player-worker.js" */
/** @import { Call } from "./protocol.js" */
/** @import { Outcome, Task } from "./work.js" */

/** An idle worker is kept this long for the sake of its pattern databases, then gives them back. */
const IDLE_MS = 60_000;

export class Runner {
  #module;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Client<Functions> | undefined} */
  #client;
  #isBlocked = false;
  #idleTimer = 0;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {Task} task @param {Call} call @param {boolean} [endsWorker] @returns {Promise<Outcome>} */
  async run(task, call, endsWorker) {
    call.signal.throwIfAborted();
    try {
      const client = this.#connect();
      if (client) return await client.call("work", { module: this.#module, task }, call);
    } catch (error) {
      if (!this.#isBlocked) throw error;
    } finally {
      clearTimeout(this.#idleTimer);
      if (endsWorker) this.releaseIfIdle();
      if (this.#worker) this.#idleTimer = setTimeout(() => this.releaseIfIdle(), IDLE_MS);
    }
    return new Work(task).finish(call);
  }

  /** A worker's memory never shrinks, so only ending it gives that back. A later task starts another. */
  releaseIfIdle() {
    if (!this.#client?.isIdle) return;
    clearTimeout(this.#idleTimer);
    this.#worker?.terminate();
    this.#worker = this.#client = undefined;
  }

  /** None where workers are blocked. */
  #connect() {
    if (this.#client || this.#isBlocked) return this.#client;
    try {
      this.#worker = startWorker(source);
    } catch {
      // WebKit throws where the others fire `error`.
      this.#isBlocked = true;
      return undefined;
    }
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#isBlocked = true;
      this.#client?.failAll("the worker is blocked");
      this.releaseIfIdle();
    };
    this.#client = new Client(this.#worker);
    return this.#client;
  }
}
