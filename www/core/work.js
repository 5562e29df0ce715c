// Long work, done in slices. The worker and the main thread run this same code.

import { Search } from "../../build/core.js";
import { free, hold, isLive, tryCore } from "./instance.js";

/** @import { Diagnoser, DiagnosisReport, Problem, Progress, Replay, SearchRequest, Solution } from "../../build/core.js" */
/** @import { CoreError } from "./instance.js" */
/** @import { Call } from "./protocol.js" */
/**
 * @typedef {{ kind: "search", request: SearchRequest }
 *   | { kind: "reread", text: string, rules: string }
 *   | { kind: "diagnose", problem: Problem, output?: string }} Task
 * @typedef {object} Outcome
 * @property {boolean} [isDone]
 * @property {Progress} [progress]
 * @property {Solution} [solution]
 * @property {DiagnosisReport} [report]
 * @property {CoreError} [error]
 * @property {Replay} [replay] whoever is given it must free it
 */

/** Short enough to leave room in a frame for input and drawing. */
const SLICE_MS = 10;
/** Each report of progress costs a frame, and quick work needs none. */
const PROGRESS_EVERY_MS = 100;

/** A message yields to the event loop, and unlike a timer is not slowed in a hidden tab. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/**
 * How each kind of task begins. `page-tasks.js` adds those that a figure has no use for.
 * @type {{ [Kind in Task["kind"]]?: (task: Extract<Task, { kind: Kind }>) => Search | Diagnoser }}
 */
export const STARTERS = { search: ({ request }) => new Search(request) };

/** @param {Task} task */
const begin = (task) =>
  /** @type {(task: Task) => Search | Diagnoser} */ (STARTERS[task.kind])(task);

export class Work {
  /** @type {Search | Diagnoser | undefined} */
  #held;

  /** @param {Task} task */
  constructor(task) {
    /** @readonly */
    this.task = task;
  }

  /** @param {number} milliseconds @returns {Outcome} */
  advance(milliseconds) {
    const { value, error } = tryCore(() => {
      // Another job's crash takes this one's work with it, which then begins again.
      const work = this.#live ?? hold(begin(this.task));
      this.#held = work;
      if (work instanceof Search) return { solution: work.advance(milliseconds) };
      return { report: work.advance(milliseconds) };
    });
    const work = this.#live;
    const progress = work?.progress();
    if (!error && !value.solution && !value.report) return { progress };
    this.#held = undefined;
    let replay;
    if (work instanceof Search) replay = hold(work.intoReplay());
    else free(work);
    return { ...value, isDone: true, progress, error, replay };
  }

  /** @param {Call} call */
  async finish({ signal, report }) {
    let reportedAt = performance.now();
    try {
      while (true) {
        await nextTask();
        signal.throwIfAborted();
        const outcome = this.advance(SLICE_MS);
        if (outcome.isDone) return outcome;
        if (performance.now() < reportedAt + PROGRESS_EVERY_MS) continue;
        reportedAt = performance.now();
        report(outcome);
      }
    } finally {
      free(this.#held);
    }
  }

  get #live() {
    return this.#held && isLive(this.#held) ? this.#held : undefined;
  }
}
