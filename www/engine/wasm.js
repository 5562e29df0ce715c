// Loads the wasm that is carried inside the bundle, once for the whole page.

import instantiate from "../../build/core.js";
import packed from "../../build/wasm.js";
import { unpack } from "./lzma.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

async function compile() {
  const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  const module = await WebAssembly.compile(unpack(bytes));
  await instantiate({ module_or_path: module });
  return module;
}

/** @returns {Promise<WebAssembly.Module>} the compiled module, which workers can share */
export function loadWasm() {
  loading ??= compile();
  return loading;
}
