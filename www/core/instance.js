// All boards on a thread share one wasm instance. A crash leaves it unusable, so it is replaced.

import { __wbg_reset_state as replaceInstance } from "../../build/core.js";

/** @import { ErrorFields } from "../../build/core.js" */
/** @typedef {Error & ErrorFields & { isOutOfMemory?: boolean }} CoreError */
/** @typedef {{ free(): void }} WasmObject */

/** The objects of the present instance. @type {WeakSet<WasmObject>} */
let live = new WeakSet();

/** Called once the instance has been replaced, and every trace with it. @type {Set<() => void>} */
export const restartListeners = new Set();

/** Notes an object that has just been made. @template {WasmObject | undefined} T @param {T} object */
export function hold(object) {
  if (object) live.add(object);
  return object;
}

/** @param {WasmObject} object */
export const isLive = (object) => live.has(object);

/** Freeing an object of an earlier instance would corrupt this one. @param {WasmObject | undefined} object */
export function free(object) {
  if (object && live.delete(object)) object.free();
}

/** Whether the core crashed, on any thread. @param {Error} error */
export const isCrash = (error) => error.name === "RuntimeError";

/** Replaces the instance, and gives an error that says what happened. @param {Error} crash */
function recover(crash) {
  live = new WeakSet();
  replaceInstance();
  for (const listener of restartListeners) queueMicrotask(listener);
  // A panic has a message of its own. A failed allocation is a bare trap.
  const isOutOfMemory = !crash.message.startsWith("panicked");
  const message = isOutOfMemory
    ? "the solver stopped, most likely for lack of memory"
    : `the solver has a bug: it ${crash.message}`;
  return Object.assign(new Error(message, { cause: crash }), { name: crash.name, isOutOfMemory });
}

/**
 * The one way to catch what the core throws: a refusal, a limit, or a crash, which it recovers from.
 * Any other exception is a bug, and goes on.
 * @template T
 * @param {() => T} useCore
 * @returns {{ value: T, error?: undefined } | { value?: undefined, error: CoreError }}
 */
export function tryCore(useCore) {
  try {
    return { value: useCore() };
  } catch (caught) {
    const error = /** @type {CoreError} */ (caught);
    if (isCrash(error)) return { error: recover(error) };
    if (error.name === "InputError" || error.name === "LimitError") return { error };
    throw error;
  }
}
