// Loads the wasm that is carried inside the bundle, once for the whole page.

import instantiate from "../../build/core.js";
import gzippedBase64 from "../../build/wasm.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` with a callback is several times slower, and the first board waits for this.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

async function compile() {
  const gzipped = new Response(decode(gzippedBase64)).body;
  const wasm = new Response(gzipped?.pipeThrough(new DecompressionStream("gzip")));
  const module = await WebAssembly.compile(await wasm.arrayBuffer());
  await instantiate({ module_or_path: module });
  return module;
}

/** @returns {Promise<WebAssembly.Module>} the compiled module, which workers can share */
export function loadWasm() {
  loading ??= compile();
  return loading;
}
