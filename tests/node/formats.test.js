// What the built package takes and throws. The Rust tests hold the solver to the case files.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve, solveMaze, solvePuzzle } from "../../dist/index.js";

await init();

const MAZE = "4 6\n101111\n101010\n101011\n111011";
const PUZZLE = "1 2 3\n4 0 5";

function refuses(call, expected, note) {
  assert.throws(call, { name: "InputError", ...expected }, note);
  assert.equal(solve(MAZE).answer, 15, "the next call works");
}

test("rules are detected or named, and the result has the judge's output", () => {
  const text = "3 3\n011\n111\n110";
  const summary = ({ rules, answer, output }) => [rules, answer, output];
  assert.deepEqual(summary(solve(text)), ["boj-2206", -1, "-1"]);
  assert.deepEqual(summary(solve(text, { rules: "boj-1261" })), ["boj-1261", 3, "3"]);
});

test("an error has its code, its place and its message", () => {
  const message = "line 2, column 3: the symbol 😀 is not one of 1 0";
  refuses(() => solve("2 3\n11😀\n111"), { code: "bad-symbol", line: 2, column: 3, message });
});

test("sizes that overflow the wasm's 32 bits are too large", () => {
  for (const header of ["65536 65536", "4294967297 2", "99999999999999999999999 2"])
    refuses(() => solve(`${header}\n11`), { code: "too-large", line: 1 }, header);
});

test("a board may be an array of rows", () => {
  const rows = MAZE.split("\n").slice(1);
  const cells = rows.map((row) => [...row]);
  for (const maze of [rows, cells, cells.map((row) => row.map(Number))]) {
    assert.equal(solveMaze(maze).answer, 15);
  }
  assert.equal(solvePuzzle(["103", "425", "786"]).answer, 3);
  refuses(() => solveMaze([[1, 1], [1]]), { code: "ragged-row" });
  refuses(
    () =>
      solveMaze([
        [1, 1],
        [1, null],
      ]),
    { code: "bad-symbol" },
  );
  refuses(
    () =>
      solveMaze([
        [1, 2],
        [3, 0],
      ]),
    { code: "bad-symbol" },
  );
  refuses(
    () =>
      solvePuzzle([
        [1, 1],
        [0, 1],
      ]),
    { code: "bad-tiles" },
  );
  refuses(() => solveMaze([]), { code: "empty" });
});

test("cells and goal boards are taken in every documented form", () => {
  for (const goal of [[3, 2], "3,2", "[3, 2]", "3 2", "(3, 2)"]) {
    assert.equal(solve(MAZE, { goal }).answer, 6);
  }
  const rows = [
    [1, 2, 3],
    [0, 4, 5],
  ];
  for (const goal of [rows, rows.flat(), "1 2 3/0 4 5", "1 2 3\n0 4 5\n", "123045", "123/045"]) {
    assert.equal(solve(PUZZLE, { goal }).answer, 1);
  }
});

test("a bad option is refused, and the next call works", () => {
  const cells = [
    [-1, 0],
    [0.5, 0],
    [0],
    [0, 0, 0],
    [4, 0],
    [1e21, 0],
    [Number.NaN, 0],
    "a,b",
    "12",
    {},
  ];
  for (const options of [
    ...cells.flatMap((cell) => [{ start: cell }, { goal: cell }]),
    { rules: "boj-0" },
    { algorithm: "magic" },
    { moves: "bishop" },
    { maxStates: -1 },
    { colour: "red" },
    "bfs",
  ]) {
    refuses(() => solve(MAZE, options), { code: "bad-option" }, JSON.stringify(options));
  }
  for (const goal of [
    [
      [1, 2],
      [3, 4],
      [5, 0],
    ],
    [
      [1, 2, 3, 4],
      [5, 0],
    ],
    "1230",
    [0, 1],
    "1 2 3/4 5 -0",
  ]) {
    refuses(() => solve(PUZZLE, { goal }), { code: "bad-option" }, JSON.stringify(goal));
  }
});

test("limits are errors, and the next call works", () => {
  refuses(() => solve(" ".repeat(64 * 2 ** 20 + 1)), { code: "too-large" });
  assert.throws(() => solve(MAZE, { algorithm: "bfs", maxStates: 3 }), { name: "LimitError" });
  assert.equal(solve(MAZE).answer, 15);
});

test("a board or its rows may be typed arrays", () => {
  assert.equal(solveMaze([Uint8Array.of(1, 1), Uint8Array.of(0, 1)]).answer, 3);
  const rows = [Int32Array.of(1, 2), Int32Array.of(3, 0)];
  assert.equal(solvePuzzle(rows, { goal: Uint8Array.of(1, 2, 0, 3) }).answer, 1);
});
