// One language's runner, as the page sees it: started when it is needed, and ended when it hangs.

import { javascript, python } from "../../../../build/check.js";
import { downloadPython } from "./download.js";
import { openSandbox } from "./sandbox.js";

/** @import { Reply, Request } from "./runners/runner.js" */
/** @typedef {"python" | "javascript"} Runnable */

const SCRIPTS = { python, javascript };
/** How long after its limit a program that has not stopped by itself is ended. */
const GRACE_MS = { python: 2000, javascript: 100 };
const START_LIMIT_MS = 120_000;
/** Where Pyodide starts within this time, it runs at most this many times slower than CPython. */
const PYODIDE = { startMs: 4000, slowness: 3 };

/** @param {AbortSignal} signal @param {number} limitMs */
const within = (signal, limitMs) => ({
  signal: AbortSignal.any([signal, AbortSignal.timeout(limitMs)]),
});

export class Runtime {
  #language;
  /** @type {ReturnType<typeof openSandbox> | undefined} */
  #sandbox;
  #startMs = 0;

  /** @param {Runnable} language */
  constructor(language) {
    this.#language = language;
  }

  /** A run's time here, against CPython's on a quiet laptop. A slow start tells of a slow device. */
  get slowness() {
    if (this.#language === "javascript") return 1;
    return PYODIDE.slowness * Math.max(1, this.#startMs / PYODIDE.startMs);
  }

  /** @param {AbortSignal} signal @param {(share: number) => void} onDownload */
  async start(signal, onDownload = () => {}) {
    if (this.#sandbox) return this.#sandbox.client;
    const downloaded = this.#language === "python" ? await downloadPython(onDownload, signal) : {};
    const { "pyodide.js": library = "", ...files } = downloaded;
    const began = performance.now();
    this.#sandbox = openSandbox([library, SCRIPTS[this.#language]]);
    const { client, failure } = this.#sandbox;
    try {
      await Promise.race([client.call("start", files, within(signal, START_LIMIT_MS)), failure]);
    } catch (error) {
      this.close();
      throw error;
    }
    this.#startMs = performance.now() - began;
    return client;
  }

  /** @param {Request} request @param {AbortSignal} signal @returns {Promise<Reply>} */
  async run(request, signal) {
    const client = await this.start(signal);
    const call = within(signal, request.limitMs + GRACE_MS[this.#language]);
    try {
      const reply = await client.call("run", request, call);
      if (reply.isBroken) this.close();
      return reply;
    } catch (error) {
      this.close();
      if (signal.aborted || !call.signal.aborted) throw error;
      return { ending: { kind: "timedOut" } };
    }
  }

  close() {
    this.#sandbox?.close();
    this.#sandbox = undefined;
  }
}
