// Fetches Python's files from beside this script, once.

import { pyodide } from "../../../../build/check.js";

/** @import { Files } from "./runners/runner.js" */

const { folder, sizes } = pyodide;
const SCRIPT = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const TOTAL = Object.values(sizes).reduce((sum, size) => sum + size);

/** @type {Files | undefined} */
let files;

/**
 * @param {(share: number) => void} onProgress from 0 to 1
 * @param {AbortSignal} signal
 * @returns {Promise<Files>}
 */
export async function downloadPython(onProgress, signal) {
  let received = 0;
  /** @param {string} name */
  const fetchFile = async (name) => {
    const { ok, status, body } = await fetch(new URL(`${folder}/${name}`, SCRIPT), { signal });
    if (!ok) throw new Error(`${name}: ${status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        onProgress(received / TOTAL);
        stream.enqueue(chunk);
      },
    });
    return [name, await new Response(body?.pipeThrough(counter)).blob()];
  };
  files ??= Object.fromEntries(await Promise.all(Object.keys(sizes).map(fetchFile)));
  return /** @type {Files} */ (files);
}

/** Where Pyodide's licence notice is. */
export const NOTICE_URL = new URL(`${folder}/NOTICE.txt`, SCRIPT).href;
