// What the page says to every worker. The page calls a function by its name; the worker reports any
// progress, and then answers with a result or an error. A call's id, sent alone, cancels it.

/**
 * @typedef {{ signal: AbortSignal, report: (progress: any) => void }} Call
 * @typedef {Record<string, (request: any, call: Call) => unknown>} Functions
 * @typedef {{ postMessage(message: unknown): void, onmessage: ((event: MessageEvent) => void) | null }} Port
 * @typedef {{ progress?: unknown, result?: any, error?: object }} Reply
 */

/** Cloning an Error would drop its name and its own fields. @param {any} error */
const asRecord = (error) => ({ ...error, name: error.name, message: error.message });

/** The worker's end. @param {Port} port @param {Functions} functions */
export function serve(port, functions) {
  /** @type {Map<number, AbortController>} */
  const running = new Map();
  port.onmessage = async ({ data: { id, name, request } }) => {
    if (!name) return running.get(id)?.abort();
    const controller = new AbortController();
    /** @type {Call} */
    const call = {
      signal: controller.signal,
      report: (progress) => port.postMessage({ id, progress }),
    };
    running.set(id, controller);
    try {
      port.postMessage({ id, result: await functions[name](request, call) });
    } catch (error) {
      port.postMessage({ id, error: asRecord(error) });
    }
    running.delete(id);
  };
}

/** The page's end. @template {Functions} F */
export class Client {
  #port;
  #lastId = 0;
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();

  /** @param {Port} port */
  constructor(port) {
    this.#port = port;
    port.onmessage = ({ data }) => this.#waiting.get(data.id)?.(data);
  }

  get isIdle() {
    return this.#waiting.size === 0;
  }

  /**
   * @template {keyof F} Name
   * @param {Name} name
   * @param {Parameters<F[Name]>[0]} [request]
   * @param {Partial<Call>} [call]
   * @returns {Promise<Awaited<ReturnType<F[Name]>>>}
   */
  call(name, request, { signal, report } = {}) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++this.#lastId;
      const cancel = () => {
        this.#waiting.delete(id);
        this.#port.postMessage({ id });
        reject(signal?.reason);
      };
      this.#port.postMessage({ id, name, request });
      signal?.addEventListener("abort", cancel);
      this.#waiting.set(id, ({ progress, result, error }) => {
        if (progress) return report?.(progress);
        this.#waiting.delete(id);
        signal?.removeEventListener("abort", cancel);
        if (error) reject(Object.assign(new Error(), error));
        else resolve(result);
      });
    });
  }

  /** Ends every call, for a worker that will never answer. @param {string} message */
  failAll(message) {
    for (const answer of this.#waiting.values()) answer({ error: { message } });
  }
}

/** Starts a worker from its script's text. @param {string} source */
export function startWorker(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  // Some browsers fetch the address only after the constructor has returned.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  return new Worker(url);
}
