// The npm package and the crate, packed and then used from outside the checkout.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const MANIFEST = JSON.parse(readFileSync(join(ROOT, "package.json")));
const FIRST_EXAMPLE = JSON.stringify("4 6\n101111\n101010\n101011\n111011");

const run = (cwd, command) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

/** A folder outside the checkout with these files in it, until the test ends. */
function project(context, files) {
  const folder = mkdtempSync(join(tmpdir(), "bfs-consumer-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const TYPESCRIPT = `
import { init, type Solution, solve, solvePuzzle } from "bfs-playground";
import "bfs-playground/element";

await init();
const solution: Solution = solve(${FIRST_EXAMPLE}, { algorithm: "bfs" });
console.log(solution.answer, solvePuzzle([[1, 0, 3], [4, 2, 5], [7, 8, 6]]).answer);

export async function onlyChecked() {
  const element = document.createElement("bfs-playground");
  document.addEventListener("bfs-solve", ({ detail }) => detail.path satisfies Uint32Array);
  (await element.ready).answer satisfies number;
  // @ts-expect-error: a result cannot be set
  element.result = null;
  // @ts-expect-error: there is no such search
  solve("", { algorithm: "magic" });
}`;

test("the npm package installs, type-checks and solves the first example", (context) => {
  const consumer = project(context, { "package.json": "{}", "main.mts": TYPESCRIPT });
  // Packed from a copy without `prepare`, which would build dist/ again under the other tests.
  const copy = project(context, { "package.json": JSON.stringify({ ...MANIFEST, scripts: {} }) });
  cpSync(join(ROOT, "dist"), join(copy, "dist"), { recursive: true });
  const tarball = join(copy, run(copy, "npm pack --silent"));

  run(consumer, `npm install --offline --no-audit "${tarball}"`);
  assert.ok(existsSync(join(consumer, "node_modules/bfs-playground/dist/index.html")));
  assert.ok(!existsSync(join(consumer, "node_modules/bfs-playground/dist/check")), "no Python");
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  run(consumer, `node "${tsc}" --strict --module nodenext --target es2022 main.mts`);
  assert.equal(run(consumer, "node main.mjs"), "15 3");
});

test("the crate packs, and solves the first example as a dependency", (context) => {
  const name = `bfs-playground-${MANIFEST.version}`;
  const consumer = project(context, {
    "Cargo.toml": `[package]\nname = "consumer"\nedition = "2024"
      [dependencies]\nbfs-playground = { path = "${name}", default-features = false }
      [profile.dev]\ndebug = false\nincremental = false`,
  });
  mkdirSync(join(consumer, "src"));
  writeFileSync(
    join(consumer, "src/main.rs"),
    `fn main() {
      print!("{}", bfs_playground::solve(${FIRST_EXAMPLE}, &Default::default()).unwrap().output);
    }`,
  );
  // Kept between runs, so that the dependencies are compiled once.
  const target = join(ROOT, "target/consumer");
  run(
    ROOT,
    `cargo package -p bfs-playground --no-verify --allow-dirty --offline --target-dir "${target}"`,
  );
  run(consumer, `tar -xzmf "${join(target, "package", name)}.crate"`);
  assert.equal(run(consumer, `cargo run --offline --target-dir "${target}"`), "15");
});
