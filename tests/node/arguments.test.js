// Values that no careful program would pass. Each is refused, and the next call works.

import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, init, solve, solveMaze, solvePuzzle } from "../../dist/index.js";

await init();

const maze = (open) => ({ rows: 2, cols: 2, open });
const throwing = (name) => ({
  get [name]() {
    throw new TypeError("no");
  },
});

function detached() {
  const bytes = Uint8Array.of(1, 1, 1, 1);
  structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
  return bytes;
}

function revoked() {
  const { proxy, revoke } = Proxy.revocable([], {});
  revoke();
  return proxy;
}

const circular = [];
circular.push(circular);

const ODD_CALLS = {
  "big integers as cells": () => solveMaze(maze([1n, 1n, 1n, 1n])),
  "big integers in rows": () =>
    solvePuzzle([
      [1n, 2n],
      [3n, 0n],
    ]),
  "a detached view": () => solveMaze(maze(detached())),
  "a detached buffer": () => solveMaze(maze(detached().buffer)),
  "a detached row": () => solveMaze([detached(), detached()]),
  "a maze whose getter throws": () => solveMaze(throwing("rows")),
  "cells whose getter throws": () => solveMaze(maze(Object.assign(throwing(0), { length: 4 }))),
  "a row whose getter throws": () =>
    solveMaze(Object.defineProperties([], Object.getOwnPropertyDescriptors(throwing(0)))),
  "an option whose getter throws": () => solve("1 1\n1", throwing("rules")),
  "a symbol whose getter throws": () => solve("S.E", { symbols: throwing("wall") }),
  "a revoked proxy": () => solveMaze(revoked()),
  "a list that holds itself": () => diagnose("1 1\n1", circular),
};

for (const [name, call] of Object.entries(ODD_CALLS)) {
  test(`${name}: an InputError, however often`, () => {
    // A leak of the wasm's stack at each call would use it up within this many.
    for (let round = 0; round < 1200; round++) assert.throws(call, { name: "InputError" });
    assert.equal(solveMaze(maze([1, 1, 0, 1])).answer, 3);
  });
}

test("a cell that a byte would not hold is refused, and named", () => {
  for (const cell of [256, 257, 0.5, -1, Number.NaN]) {
    const message = `${cell} is not a valid value for open`;
    assert.throws(() => solveMaze(maze([1, cell, 1, 1])), { name: "InputError", message });
  }
});

test("cells may be any list of numbers, or a buffer", () => {
  const cells = [1, 1, 0, 1];
  const lists = [
    cells,
    cells.map(Boolean),
    Float32Array.from(cells),
    Uint8Array.from(cells).buffer,
  ];
  assert.deepEqual(
    lists.map((open) => solveMaze(maze(open)).answer),
    [3, 3, 3, 3],
  );
});

test("a huge argument is refused before any of it is copied", () => {
  const [bytes, text] = [new Uint8Array(2 ** 31 - 1), "1".repeat(500e6)];
  const before = process.memoryUsage().external;
  assert.throws(() => solveMaze(maze(bytes)), { code: "size-mismatch" });
  assert.throws(() => solvePuzzle(bytes), { code: "too-large" });
  assert.throws(() => solveMaze([bytes, bytes]), { code: "too-large" });
  assert.throws(() => solve(text), { code: "too-large" });
  assert.throws(() => solve("1 1\n1", { rules: text }), { code: "too-large" });
  // Wasm memory counts as external.
  assert.ok(process.memoryUsage().external - before < 10e6);
});

test("a K that makes too many states is named", () => {
  const text = `9000\n100 100${`\n${"0 ".repeat(100)}`.repeat(100)}`;
  assert.throws(() => solve(text, { rules: "boj-1600" }), {
    name: "LimitError",
    message: /^K = 9000 /,
  });
});
