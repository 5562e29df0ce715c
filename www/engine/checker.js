// The worker that makes and shrinks the tests of a learner's program. It never runs the program.

import { Check, followProgram, initSync, testOf } from "../../build/core.js";

/** @import { Outcome, Settings } from "../../build/core.js" */
/** @typedef {typeof CALLS} Calls */

/** @type {Check} */
let check;

/** Those that move a check on give its next step. */
const CALLS = {
  /** @param {WebAssembly.Module} module */
  load: (module) => void initSync({ module }),
  /** @param {string} rules @param {Partial<Settings>} settings */
  begin(rules, settings) {
    check?.free();
    check = new Check(rules, settings);
    return check.step();
  },
  /** @param {Outcome} outcome */
  record(outcome) {
    check.record(outcome);
    return check.step();
  },
  stop() {
    check.stop();
    return check.step();
  },
  testOf,
  followProgram,
};

/** @param {MessageEvent<{ name: keyof Calls, values: unknown[] }>} event */
self.onmessage = ({ data: { name, values } }) => {
  try {
    postMessage({ result: Reflect.apply(CALLS[name], undefined, values) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
