// A page's boards are set up a few at a time, those on screen first, so that it stays responsive.

import { nextTask } from "../core/work.js";

/** No further board is begun in a task that has lasted this long. */
const SLICE_MS = 8;

/** @type {{ host: Element, setUp: () => void }[]} */
let waiting = [];

/** @param {Element} host */
function isOnScreen(host) {
  const { top, bottom } = host.getBoundingClientRect();
  return bottom >= 0 && top <= innerHeight;
}

async function setUpAll() {
  await nextTask();
  const seen = waiting.filter(({ host }) => isOnScreen(host));
  waiting = [...new Set([...seen, ...waiting])];
  let deadline = performance.now() + SLICE_MS;
  while (waiting.length > 0) {
    if (performance.now() > deadline) {
      await nextTask();
      deadline = performance.now() + SLICE_MS;
    }
    try {
      waiting[0].setUp();
    } catch (error) {
      reportError(error);
    }
    waiting.shift();
  }
}

/** @param {Element} host @param {() => void} setUp called in its turn */
export function queueStartUp(host, setUp) {
  if (waiting.push({ host, setUp }) === 1) setUpAll();
}
