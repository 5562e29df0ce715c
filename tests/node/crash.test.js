// The package under a memory limit that a large board passes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { init, solveMaze } from "../../dist/index.js";

setFlagsFromString("--wasm-max-mem-pages=256");
await init();

const openMaze = (side) => ({ rows: side, cols: side, open: new Uint8Array(side * side).fill(1) });

test("a crash says what happened, and the next call works", () => {
  for (let round = 0; round < 20; round++) {
    assert.throws(() => solveMaze(openMaze(4096)), { name: "RuntimeError", message: /memory/ });
    assert.equal(solveMaze(openMaze(3)).answer, 5);
  }
});
