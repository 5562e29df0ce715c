// Long work, done in slices. The worker and the main thread run this same code.

import { Inquiry, read, Search } from "../../build/core.js";

/** @import { Fault, Mistake, Progress, Replay, Report, Scene, Solution } from "../../build/core.js" */
/**
 * @typedef {{ kind: "search", scene: Scene, traced: boolean, exhaustive: boolean, mistake?: Mistake }
 *   | { kind: "reread", text: string, rules: string }
 *   | { kind: "inquiry", scene: Scene, output?: string }} Job
 * @typedef {Error & Fault} Failure
 * @typedef {object} News
 * @property {boolean} isDone
 * @property {Progress} [progress]
 * @property {Solution} [solution]
 * @property {Report} [report]
 * @property {Failure} [error]
 * @property {Replay} [replay] the listener must free it
 */

/** Short enough to leave room in a frame for input and drawing. */
const SLICE_MS = 10;
/** Each report of progress costs a frame, and quick work needs none. */
const PROGRESS_EVERY_MS = 100;

/** @param {Job} job */
function begin(job) {
  if (job.kind === "inquiry") return new Inquiry(job.scene, job.output);
  if (job.kind === "reread")
    return new Search(read(job.text, { rules: job.rules }).scene, false, false);
  return new Search(job.scene, job.traced, job.exhaustive, job.mistake);
}

/**
 * Runs a job on this thread, telling `listen` how it goes.
 * @param {Job} job
 * @param {(news: News) => void} listen
 * @param {number} atOnceMs how long to work before returning
 * @returns {() => void} cancels it
 */
export function perform(job, listen, atOnceMs = 0) {
  /** @type {Search | Inquiry | undefined} */
  let work;
  let toldAt = performance.now();
  // A message yields to the event loop without the 4 ms delay of a nested timer.
  const { port1, port2 } = new MessageChannel();

  function stop() {
    port1.onmessage = null;
    port1.close();
    work?.free();
    work = undefined;
  }

  /** @param {number} milliseconds */
  function slice(milliseconds) {
    /** @type {News} */
    const news = { isDone: true };
    try {
      work ??= begin(job);
      if (work instanceof Search) news.solution = work.advance(milliseconds);
      else news.report = work.advance(milliseconds);
      news.isDone = Boolean(news.solution ?? news.report);
    } catch (error) {
      news.error = /** @type {Failure} */ (error);
    }
    // After a trap, the object is still borrowed and can be neither asked nor freed.
    if (news.error instanceof WebAssembly.RuntimeError) work = undefined;
    news.progress = work?.progress();
    if (news.isDone && work instanceof Search) {
      news.replay = work.intoReplay();
      work = undefined;
    }
    if (news.isDone) stop();
    else port2.postMessage(0);
    if (!news.isDone && performance.now() < toldAt + PROGRESS_EVERY_MS) return;
    toldAt = performance.now();
    listen(news);
  }

  port1.onmessage = () => slice(SLICE_MS);
  if (atOnceMs) slice(atOnceMs);
  else port2.postMessage(0);
  return stop;
}
