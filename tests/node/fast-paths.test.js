// The wasm packs cells with SIMD, which the native tests never run.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { randomWalls } from "../../benches/grids/mazes.mjs";
import { init, solveMaze } from "../../www/entries/api.js";

before(init);

const scatter = randomWalls(201).open;

test("auto agrees with the textbook at every width and alignment", () => {
  let solved = 0;
  for (let cols = 1; cols <= 140; cols++) {
    for (const rows of [1, 9, 26]) {
      const maze = { rows, cols, open: scatter.subarray(cols, cols + rows * cols) };
      for (let turn = 0; turn < 8; turn++) {
        const ends = {
          start: [(5 * turn) % rows, (cols - 1) * (turn % 2)],
          goal: [turn % rows, (11 * turn) % cols],
        };
        for (const moves of ["orthogonal", "octile"]) {
          const answer = (algorithm) => solveMaze(maze, { ...ends, moves, algorithm }).answer;
          const found = answer("auto");
          assert.equal(found, answer("dijkstra"), `${rows} × ${cols}, ${moves}, turn ${turn}`);
          if (found > 0) solved++;
        }
      }
    }
  }
  assert.ok(solved > 1000);
});

test("a stray byte is refused wherever it lies", () => {
  for (let cell = 0; cell < 150; cell++) {
    const open = new Uint8Array(150).fill(1).fill(2 << (cell % 7), cell, cell + 1);
    assert.throws(() => solveMaze({ rows: 10, cols: 15, open }), { code: "bad-symbol" });
  }
});
