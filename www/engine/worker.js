// The worker: runs jobs, and sends back only progress and results.

import { initSync } from "../../build/core.js";
import { perform } from "./jobs.js";

/** @import { Job } from "./jobs.js" */
/** @typedef {{ module: WebAssembly.Module } | { id: number, job?: Job }} Request no job cancels */

/** @type {Map<number, () => void>} */
const cancels = new Map();

/** @param {number} id @param {Job} job */
function start(id, job) {
  const cancel = perform(job, (update) => {
    if (update.isDone) cancels.delete(id);
    // Cloning an Error would drop its name and its own fields.
    const error = update.error && {
      ...update.error,
      name: update.error.name,
      message: update.error.message,
    };
    postMessage({ id, update: { ...update, error } });
  });
  cancels.set(id, cancel);
}

/** @param {MessageEvent<Request>} event */
self.onmessage = ({ data }) => {
  if ("module" in data) {
    initSync({ module: data.module });
  } else if (data.job) {
    start(data.id, data.job);
  } else {
    cancels.get(data.id)?.();
    cancels.delete(data.id);
  }
};
