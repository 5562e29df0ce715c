// Loads the wasm that is carried inside the bundle, once for the whole page.

import instantiate from "../../build/core.js";
import packed from "../../build/wasm.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/** The wasm is gzipped before it is put in base64, which compresses far worse the other way round. */
async function compile() {
  const gzipped = new Blob([Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))]);
  const bytes = gzipped.stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  await instantiate({ module_or_path: module });
  return module;
}

/** @returns {Promise<WebAssembly.Module>} the compiled module, which workers can share */
export function loadWasm() {
  loading ??= compile();
  return loading;
}
