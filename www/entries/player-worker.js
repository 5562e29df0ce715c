// An element's worker: does tasks, and sends back only progress and results.

import { initSync } from "../../build/core.js";
import { serve } from "../core/protocol.js";
import { Work } from "../core/work.js";

/** @import { Call } from "../core/protocol.js" */
/** @import { Task } from "../core/work.js" */
/** @typedef {typeof FUNCTIONS} Functions */

const FUNCTIONS = {
  /** @param {{ module: WebAssembly.Module, task: Task }} request @param {Call} call */
  async work({ module, task }, call) {
    // Only the first call does anything.
    initSync({ module });
    const outcome = await new Work(task).finish(call);
    if (outcome.error) throw outcome.error;
    return outcome;
  },
};

serve(self, FUNCTIONS);
