// The state of the My code tab: what is running, and what the last check and recording found.

import { checker as checkerSource } from "../../../../build/check.js";
import { Client, startWorker } from "../../../core/protocol.js";
import { Draft } from "./draft.js";
import { Runtime } from "./runtime.js";
import { checkProgram, isRefusal, recordProgram } from "./trial.js";

/** @import { Test } from "../../../../build/checker.js" */
/** @import { Judge, Problem } from "../../../../build/core.js" */
/** @import { Findings, Refusal, Setup } from "./trial.js" */
/**
 * @typedef {{ kind: "download", share: number } | { kind: "start" | "record" } | { kind: "test", test: Test }} Activity
 * @typedef {{ kind: "broken", message: string }} Breakdown the page's failure, and not the program's
 * @typedef {{ source: string, rules: string, found: Findings | Refusal | Breakdown }} Result
 */

/** Each report of progress costs a frame. */
const PROGRESS_EVERY_MS = 100;

/** Code that is copied from a blog comes with spaces that no language takes. @param {string} source */
const cleaned = (source) => source.replace(/[\u00a0\u3000]/g, " ").replace(/[\u200b\ufeff]/g, "");

export class Session {
  #runtimes = { python: new Runtime("python"), javascript: new Runtime("javascript") };
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Setup["checker"] | undefined} */
  #checker;
  /** @type {Activity | undefined} */
  #activity;
  #shownAt = 0;
  #controller = new AbortController();
  /** @type {Result | undefined} */
  #result;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    /** @readonly */
    this.draft = new Draft(redraw);
    this.#redraw = redraw;
  }

  get activity() {
    return this.#activity;
  }

  get result() {
    return this.#result;
  }

  get canRun() {
    return this.draft.language in this.#runtimes;
  }

  /** @param {string} rules @param {Judge} judge */
  async check(rules, judge) {
    const { source } = this.draft;
    await this.#work(rules, judge, async (setup) => {
      this.#result = undefined;
      const found = await checkProgram(setup, rules, (test) => this.#show({ kind: "test", test }));
      this.#result = { source, rules, found };
    });
  }

  /**
   * None if it was stopped or could not run.
   * @param {Problem} problem @param {Judge} judge @param {boolean} isWrong
   */
  record(problem, judge, isWrong) {
    const { source } = this.draft;
    return this.#work(problem.rules, judge, async (setup) => {
      this.#show({ kind: "record" });
      const run = await recordProgram(setup, problem, isWrong);
      if (!isRefusal(run.ending)) return run;
      this.#result = { source, rules: problem.rules, found: run.ending };
      return undefined;
    });
  }

  stop() {
    this.#controller.abort();
  }

  /**
   * @template T
   * @param {string} rules @param {Judge} judge @param {(setup: Setup) => Promise<T>} job
   */
  async #work(rules, judge, job) {
    if (this.#activity) return undefined;
    const { source, language } = this.draft;
    const runtime = this.#runtimes[language === "python" ? language : "javascript"];
    const called = judge.function;
    const functionName = called && [called.class, called.name].filter(Boolean).join(".");
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    try {
      this.#show({ kind: "start" });
      const checker = await this.#startChecker();
      await runtime.start(signal, (share) =>
        this.#show(share < 1 ? { kind: "download", share } : { kind: "start" }),
      );
      const program = { source: cleaned(source), functionName };
      return await job({ checker, runtime, program, signal });
    } catch (error) {
      const found = /** @type {const} */ ({ kind: "broken", message: String(error) });
      if (!signal.aborted) this.#result = { source, rules, found };
      // The checker may have crashed, so the next check starts another.
      this.#worker?.terminate();
      this.#checker = undefined;
      return undefined;
    } finally {
      this.#activity = undefined;
      this.#redraw();
    }
  }

  async #startChecker() {
    if (this.#checker) return this.#checker;
    this.#worker = startWorker(checkerSource);
    this.#checker = new Client(this.#worker);
    await this.#checker.call("load");
    return this.#checker;
  }

  /** @param {Activity} activity */
  #show(activity) {
    const isSlow = activity.kind === "test" && activity.test.stage === "large";
    const isDue = performance.now() > this.#shownAt + PROGRESS_EVERY_MS;
    const isShown = isDue || isSlow || activity.kind !== this.#activity?.kind;
    this.#activity = activity;
    if (!isShown) return;
    this.#shownAt = performance.now();
    this.#redraw();
  }
}
