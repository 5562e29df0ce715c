// How the page around an element hears of results, errors and steps: `ready`, and the events.

/** @import { Solution } from "../../build/core.js" */

export class Outcomes {
  #host;
  /** @type {"pending" | "resolved" | "rejected"} */
  #state = "pending";
  /** @type {(solution: Solution) => void} */
  #resolve = () => {};
  /** @type {(error: unknown) => void} */
  #reject = () => {};
  /** @type {number | undefined} */
  #step;
  #isWatching = false;
  #isAsked = false;
  #ready = this.#promise();

  /** @param {Element} host */
  constructor(host) {
    this.#host = host;
  }

  /** The promise of the first result. @param {Solution | null} latest settles it, if it was left waiting */
  ask(latest) {
    this.#isAsked = true;
    if (latest && this.#state === "resolved") this.#resolve(latest);
    return this.#ready;
  }

  /** A new input is coming. If none has had a result so far, `ready` is about this one. */
  expect() {
    if (this.#state === "rejected") this.#ready = this.#promise();
  }

  /** @param {Solution} solution @param {boolean} isBulky */
  solved(solution, isBulky) {
    this.expect();
    this.#state = "resolved";
    // A promise keeps its value for good.
    if (this.#isAsked || !isBulky) this.#resolve(solution);
    this.tell("bfs-solve", solution);
  }

  /** @param {unknown} error */
  failed(error) {
    if (this.#state === "pending") {
      this.#state = "rejected";
      this.#reject(error);
    }
    this.tell("bfs-error", error);
  }

  /** Fires `bfs-step` if the step is another once the running script has ended. @param {() => number | undefined} readStep */
  watchStep(readStep) {
    if (this.#isWatching) return;
    this.#isWatching = true;
    queueMicrotask(() => {
      const step = readStep();
      if (this.#step !== undefined && step !== this.#step) this.tell("bfs-step", step);
      [this.#step, this.#isWatching] = [step, false];
    });
  }

  /** @param {"bfs-solve" | "bfs-error" | "bfs-step"} type @param {unknown} detail */
  tell(type, detail) {
    queueMicrotask(() =>
      this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    );
  }

  #promise() {
    this.#state = "pending";
    /** @type {Promise<Solution>} */
    const promise = new Promise((resolve, reject) => {
      [this.#resolve, this.#reject] = [resolve, reject];
    });
    // Nobody has to be listening.
    promise.catch(() => {});
    return promise;
  }
}
