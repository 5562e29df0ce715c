// The case files and the official CSES tests, through the built package.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { init, solve, solveMaze, solvePuzzle } from "../../dist/index.js";

await init();

const MAZE = "4 6\n101111\n101010\n101011\n111011";
const PUZZLE = "1 2 3\n4 0 5";

const read = (url) => readFileSync(url, "utf8");
const cases = (name) => JSON.parse(read(new URL(`../cases/${name}.json`, import.meta.url))).cases;
const withoutPath = (output) => output.replace(/^(YES\n\d+)\n.*/, "$1");

function refuses(call, expected, note) {
  assert.throws(call, { name: "InputError", ...expected }, note);
  assert.equal(solve(MAZE).answer, 15, "the next call works");
}

test("each rule set gives its judge's output", () => {
  for (const { rules, input, output } of cases("rules")) {
    assert.equal(withoutPath(solve(input, { rules }).output), output, input);
  }
});

test("rules are detected", () => {
  for (const { rules, input, output } of cases("detection")) {
    const result = solve(input);
    assert.deepEqual([result.rules, withoutPath(result.output)], [rules, output], input);
  }
});

for (const name of ["paste", "forms", "regressions"]) {
  test(`each case of ${name}.json gives its answer or its error`, () => {
    for (const { input, rules, answer, code, line, message } of cases(name)) {
      const call = () => solve(input, { rules });
      if (code) refuses(call, { code, ...(line && { line }), ...(message && { message }) }, input);
      else assert.equal(call().answer, answer, input);
    }
  });
}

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

/** Walks `path` from A, which must end on B, or on the border ahead of every M. */
function replay(input, path) {
  const rows = input.trim().split("\n").slice(1);
  const width = rows[0].length + 1;
  const cells = [...`${rows.join("\n")}\n`];
  const steps = { U: -width, D: width, L: -1, R: 1 };
  const isOutside = (cell) => (cells[cell] ?? "\n") === "\n";
  const isFree = (cell) => !isOutside(cell) && !"#M".includes(cells[cell]);
  const around = (cell) => Object.values(steps).map((step) => cell + step);
  let walker = cells.indexOf("A");
  let monsters = [...cells.keys()].filter((cell) => cells[cell] === "M");
  for (const way of path) {
    monsters = [...new Set(monsters.flatMap(around))].filter(isFree);
    for (const cell of monsters) cells[cell] = "M";
    walker += steps[way];
    assert.ok(isFree(walker));
  }
  assert.ok(input.includes("B") ? cells[walker] === "B" : around(walker).some(isOutside));
}

for (const problem of ["1193", "1194"]) {
  const folder = new URL(`../../../shared/data/cses/${problem}/`, import.meta.url);
  const skip = !existsSync(folder) && "the official tests are absent";
  test(`the official tests of cses-${problem}`, { skip }, () => {
    const files = readdirSync(folder).filter((file) => file.endsWith(".in"));
    assert.ok(files.length > 0);
    for (const file of files) {
      const input = read(new URL(file, folder));
      const [verdict, known] = read(new URL(file.replace(".in", ".out"), folder)).split("\n");
      const [ours, length, path] = solve(input).output.split("\n");
      assert.equal(ours, verdict, file);
      if (verdict === "NO") continue;
      assert.equal(Number(length), path.length, file);
      assert.ok(problem === "1193" ? length === known : path.length <= Number(known), file);
      replay(input, path);
    }
  });
}

test("a board or its rows may be typed arrays", () => {
  assert.equal(solveMaze([Uint8Array.of(1, 1), Uint8Array.of(0, 1)]).answer, 3);
  const rows = [Int32Array.of(1, 2), Int32Array.of(3, 0)];
  assert.equal(solvePuzzle(rows, { goal: Uint8Array.of(1, 2, 0, 3) }).answer, 1);
});
