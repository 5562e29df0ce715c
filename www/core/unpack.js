// Turns wasm that is carried inside a script back into a module.

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` with a callback is several times slower, and the first board waits for this.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} gzippedBase64 */
export async function unpackWasm(gzippedBase64) {
  const gzipped = new Response(decode(gzippedBase64)).body;
  const wasm = new Response(gzipped?.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await wasm.arrayBuffer());
}
