// Loads the wasm that is carried inside the bundle, once for the whole page.

import instantiate from "../../build/core.js";
import gzippedBase64 from "../../build/wasm.js";
import { unpackWasm } from "./unpack.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

async function load() {
  const module = await unpackWasm(gzippedBase64);
  await instantiate({ module_or_path: module });
  return module;
}

/** @returns {Promise<WebAssembly.Module>} the compiled module, which workers can share */
export function loadWasm() {
  loading ??= load();
  return loading;
}
