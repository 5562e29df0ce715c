// IDA* through the wasm: its slices, its progress, and dropping it half way.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { outline, Search } from "../../build/core.js";
import { read } from "../../www/core/reader.js";
import { init, solvePuzzle } from "../../www/entries/api.js";

before(init);

/** A 3 × 4 board at the greatest distance that the shape has, 53 moves. */
const FARTHEST = [
  [0, 3, 2, 1],
  [8, 7, 6, 5],
  [4, 11, 10, 9],
];

/** A 2 × 6 board that needs several sets of tables. */
const NARROW = [
  [0, 11, 10, 9, 8, 7],
  [6, 5, 4, 3, 2, 1],
];

function start(board) {
  const { scene } = read(JSON.stringify(board), { rules: "tiles" });
  return new Search({ ...scene, algorithm: "idastar", traced: false });
}

/** Runs a slice at a time until the search ends or `isEnough` says so, and then drops it. */
function watch(board, isEnough = () => false) {
  const search = start(board);
  const reports = [];
  let solution;
  do {
    solution = search.advance(0);
    reports.push(search.progress());
  } while (!solution && !isEnough(reports.at(-1)));
  search.free();
  return { solution, reports };
}

test("an easy board is solved in the first slice, without tables", () => {
  const { solution, reports } = watch([
    [1, 2, 3, 4],
    [5, 0, 7, 8],
    [9, 6, 10, 12],
    [13, 14, 11, 15],
  ]);
  assert.deepEqual([...solution.path], [5, 9, 10, 14, 15]);
  assert.equal(reports.length, 1);
});

test("progress shows rising rounds and growing tables, in small slices", () => {
  const { solution, reports } = watch(FARTHEST);
  assert.equal(solution.answer, 53);
  const { rounds, generated } = reports.at(-1);
  assert.equal(rounds.at(-1)[0], 53);
  assert.ok(rounds.length > 1 && rounds.slice(1).every(([bound], at) => bound > rounds[at][0]));
  assert.equal(
    rounds.reduce((sum, [, states]) => sum + states, 0),
    generated,
  );
  assert.ok(reports.some(({ building }) => building > 0 && building < 1));
  for (const [at, { expanded }] of reports.slice(1).entries()) {
    assert.ok(expanded - reports[at].expanded <= 10_000);
  }
});

test("a search dropped while it builds tables spoils nothing, and finished tables are reused", () => {
  const dropped = watch(NARROW, ({ building }) => building > 0);
  assert.equal(dropped.solution, undefined);
  const first = watch(NARROW);
  const again = watch(NARROW);
  assert.ok(again.solution.expanded < first.solution.expanded);
  const ordered = [
    [1, 2, 3, 4, 5, 6],
    [7, 8, 9, 10, 11, 0],
  ];
  assert.equal(first.solution.answer, solvePuzzle(ordered, { goal: NARROW }).answer);
  assert.equal(again.solution.answer, first.solution.answer);
});

test("a budget ends in a LimitError with the bound that was proved", () => {
  assert.throws(
    () => solvePuzzle(FARTHEST, { maxStates: 20 }),
    ({ name, lowerBound }) => name === "LimitError" && lowerBound >= 29 && lowerBound <= 53,
  );
});

test("an unsolvable board lists the common goals that it can reach", () => {
  const goalsOf = (text, goal) => {
    const [problem] = read(text.replaceAll("/", "\n"), { goal }).scene.cases;
    const { otherGoals } = outline(problem).board;
    return Object.fromEntries(otherGoals.map(({ name, tiles }) => [name, tiles.join(" ")]));
  };
  assert.deepEqual(goalsOf("1 2 3/4 5 6/7 0 8"), {});
  assert.deepEqual(goalsOf("2 8 3/1 6 4/7 0 5"), { spiral: "1 2 3 8 0 4 7 6 5" });
  assert.deepEqual(goalsOf("1 2 3/4 5 6/7 0 8", [1, 2, 3, 8, 0, 4, 7, 6, 5]), {
    blankLast: "1 2 3 4 5 6 7 8 0",
    blankFirst: "0 1 2 3 4 5 6 7 8",
  });
  for (const spiral of [
    "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7",
    "1 2 3 4/10 11 0 5/9 8 7 6",
    "1 2/0 3/7 4/6 5",
  ]) {
    const tiles = spiral.split(/[ /]/).map(Number);
    const unreachable = tiles.with(0, 2).with(1, 1);
    assert.equal(goalsOf(spiral, unreachable).spiral, tiles.join(" "));
  }
});
