// One language's runner, as the page sees it: started when it is needed, and ended when it hangs.

import { javascript, python } from "../../build/check.js";
import { downloadPython } from "./download.js";
import { openSandbox } from "./sandbox.js";

/** @import { Reply, Request } from "./runners/protocol.js" */
/** @typedef {"python" | "javascript"} Runnable */

const SCRIPTS = { python, javascript };
/** How long after its limit a program that has not stopped by itself is ended. */
const GRACE_MS = { python: 2000, javascript: 100 };
const START_LIMIT_MS = 120_000;
/** Where Pyodide starts within this time, it runs at most this many times slower than CPython. */
const PYODIDE = { startMs: 4000, slowness: 3 };

/**
 * The next message on any of the ports; none if it does not come in time.
 * @param {MessagePort[]} ports @param {number} limitMs @param {AbortSignal} signal
 */
function nextMessage(ports, limitMs, signal) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    /** @param {unknown} [message] */
    const finish = (message) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      resolve(message);
    };
    const timer = setTimeout(finish, limitMs);
    signal.addEventListener("abort", abort);
    for (const port of ports) port.onmessage = ({ data }) => finish(data);
  });
}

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
    if (this.#sandbox) return this.#sandbox.port;
    const downloaded = this.#language === "python" ? await downloadPython(onDownload, signal) : {};
    const { "pyodide.js": library = "", ...files } = downloaded;
    const began = performance.now();
    this.#sandbox = openSandbox([library, SCRIPTS[this.#language]], files);
    const { port, errors } = this.#sandbox;
    const greeting = await this.#receive([port, errors], START_LIMIT_MS, signal);
    this.#startMs = performance.now() - began;
    if (greeting && !greeting.error) return port;
    this.close();
    throw new Error(greeting?.error ?? "timeout");
  }

  /** @param {Request} request @param {AbortSignal} signal @returns {Promise<Reply>} */
  async run(request, signal) {
    const port = await this.start(signal);
    port.postMessage(request);
    /** @type {Reply | undefined} */
    const reply = await this.#receive([port], request.limitMs + GRACE_MS[this.#language], signal);
    if (!reply || reply.isBroken) this.close();
    return reply ?? { ending: { kind: "timedOut" } };
  }

  close() {
    this.#sandbox?.close();
    this.#sandbox = undefined;
  }

  /** @param {MessagePort[]} ports @param {number} limitMs @param {AbortSignal} signal */
  async #receive(ports, limitMs, signal) {
    try {
      return await nextMessage(ports, limitMs, signal);
    } catch (error) {
      this.close();
      throw error;
    }
  }
}
