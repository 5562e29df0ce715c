// Turns build/core.wasm and www/ into dist/.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const SIZE_LIMIT = 150_000;

/** @param {string} entry @param {import("esbuild").Format} format */
async function bundle(entry, format) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    format,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {string} file @param {string} text */
function writeAsModule(file, text) {
  writeFileSync(file, `export default ${JSON.stringify(text)};\n`);
}

/** @param {string} file */
async function minifiedCss(file) {
  return bundle(file, "esm");
}

mkdirSync("dist", { recursive: true });
const wasm = readFileSync("build/core.wasm.lzma");
writeAsModule("build/wasm.js", wasm.toString("base64"));
writeAsModule("build/worker.js", await bundle("www/engine/worker.js", "iife"));
writeAsModule("build/styles.js", await minifiedCss("www/ui/styles/index.css"));

const script = await bundle("www/element.js", "iife");
writeFileSync("dist/bfs-playground.js", script);
writeFileSync("dist/index.js", await bundle("www/api.js", "esm"));

const size = gzipSync(script, { level: 9 }).length;
const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} KB`;
console.log(`dist/bfs-playground.js: ${kilobytes(size)} gzipped (wasm: ${kilobytes(wasm.length)})`);
if (size >= SIZE_LIMIT) console.warn(`That is past the limit of ${kilobytes(SIZE_LIMIT)}.`);
