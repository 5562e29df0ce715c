// Holds the imports of both languages to the two tables of docs/architecture.md.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const DOC = readFileSync("docs/architecture.md", "utf8");

/** The paths in the first column of the table for `root`, each with its row. @param {string} root */
function layersOf(root) {
  const [table] = DOC.slice(DOC.indexOf(`| In \`${root}/\``)).split("\n\n");
  const rows = table.split("\n").slice(2);
  return rows
    .flatMap((text, row) =>
      [...text.split("|")[1].matchAll(/`(.+?)`/g)].map(([, path]) => ({ path, row })),
    )
    .sort((a, b) => b.path.length - a.path.length);
}

/** The modules after each `crate::`. Any other name there is one of lib.rs. @param {string} source */
function rustImports(source) {
  const [code] = source.split("#[cfg(test)]\nmod tests {");
  const names = [...code.matchAll(/\bcrate::(?:\{([^;]+)\}|(\w+))/g)].flatMap(
    ([, list, name]) => name ?? list.split(",").map((it) => it.trim().split("::")[0]),
  );
  const entries = readdirSync("src");
  return names.map((name) => {
    if (entries.includes(name)) return `${name}/`;
    return entries.includes(`${name}.rs`) ? `${name}.rs` : "lib.rs";
  });
}

/** Imports of types are comments, and are not counted. @param {string} source @param {string} file */
const scriptImports = (source, file) =>
  [...source.matchAll(/^(?:import|export) (?:[^;"]* from )?"(\.[^"]+)"/gm)].map(([, path]) =>
    posix.join(posix.dirname(file), path),
  );

/**
 * @param {string} root
 * @param {RegExp} checked the files to read
 * @param {(source: string, file: string) => string[]} importsOf
 * @returns {string[]} what is wrong
 */
function faultsIn(root, checked, importsOf) {
  const layers = layersOf(root);
  const rowOf = (/** @type {string} */ file) =>
    layers.find(({ path }) => new RegExp(`^${path.replace("*", "\\w+")}`).test(file))?.row;
  const files = readdirSync(root, { recursive: true }).map((it) => it.replaceAll("\\", "/"));
  return files
    .filter((file) => checked.test(file))
    .flatMap((file) => {
      const row = rowOf(file);
      if (row === undefined) return `${root}/${file} is in no row of the table`;
      return importsOf(readFileSync(`${root}/${file}`, "utf8"), file)
        .filter((target) => (rowOf(target) ?? -1) > row || breaksRule(file, target))
        .map((target) => `${root}/${file} must not import ${target}`);
    });
}

/** The two rules that the page's table cannot say. @param {string} file @param {string} target */
function breaksRule(file, target) {
  if (target === "../build/core.js") return !/^(core|state|entries)\//.test(file);
  return /^boards\/\w+\//.test(target) && !file.startsWith("boards/");
}

const faults = [
  ...faultsIn("src", /^(?!.*\btests\b).*\.rs$/, rustImports),
  ...faultsIn("www", /^(?!static\/).*\.js$/, scriptImports),
];
for (const fault of faults) console.log(fault);
process.exitCode = Number(faults.length > 0);
