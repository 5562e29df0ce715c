// What the page says of each step, checked against the board that it is said of.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CellCode } from "../../build/core.js";
import { stepSentence } from "../../www/figure/sentence.js";
import { SearchRun } from "../../www/state/search-run.js";
import { translator } from "../../www/ui/strings/index.js";
import { isSameTime, nameOf, outline, SCENES, START, sceneOf, variantsOf } from "./searches.js";

const [ENGLISH, KOREAN] = ["en", "ko"].map((it) => ({ t: translator(() => it), origin: 0 }));
const OTHERS = [
  sceneOf("+-+-+/|S|E|/+ + +/|   |/+-+-+".replaceAll("/", "\n"), "maze"),
  sceneOf("type octile\nheight 2\nwidth 3\nmap\n.W.\n...", "movingai"),
];

/** Calls `use` at every time of every search of every scene that is no puzzle. */
async function eachStep(use) {
  const scenes = [...SCENES, ...OTHERS].filter(({ kind }) => kind !== "puzzle");
  for (const problem of scenes.flatMap(variantsOf)) {
    const subject = { problem, outline: outline(problem) };
    for (let pass = 0; subject.outline.traced && pass < subject.outline.passes; pass++) {
      const request = { cases: [problem], algorithm: problem.algorithm, pass, exhaustive: false };
      const run = new SearchRun(subject, request);
      await new Promise((done) =>
        run.start(undefined, false, () => run.status === "done" && done()),
      );
      for (let time = START, last; !isSameTime(time, last); time = run.seek(time, "check", 1)) {
        use(run, time);
        last = time;
      }
      run.free();
    }
  }
}

const codeAt = ({ problem }, row, col) => problem.cells[Number(row) * problem.cols + Number(col)];
const isWall = (run, _, row, col) => codeAt(run, row, col) === CellCode.Wall;
const levelAt = (run, row, col) => codeAt(run, row, col) - CellCode.FirstLevel;

/** A sentence, and what must hold where it is said. */
const CLAIMS = [
  [/^\((\d+), (\d+)\) is a wall/, isWall],
  [/^\((\d+), (\d+)\) is not listed/, isWall],
  [/^A rectangle covers \((\d+), (\d+)\)/, isWall],
  [/^\((\d+), (\d+)\) is water/, (run, _, row, col) => codeAt(run, row, col) === CellCode.Water],
  [/^\((\d+), (\d+)\) is under water/, (run, _, row, col) => levelAt(run, row, col) <= run.pass],
  [
    /^\((\d+), (\d+)\) is sea/,
    (run, _, row, col) =>
      codeAt(run, row, col) === (run.outline.count === "bridge" ? CellCode.Open : CellCode.Wall),
  ],
  [
    /^\((\d+), (\d+)\) is of another colour/,
    (run, { current }, row, col) => codeAt(run, row, col) !== run.problem.cells[current.cell],
  ],
  [
    /^\((\d+), (\d+)\) costs (\d): added to the .* with (\d+) in all/,
    (run, { current }, row, col, cost, sum) =>
      levelAt(run, row, col) === Number(cost) && current.label + Number(cost) === Number(sum),
  ],
  [
    /^All (\d+) cells of land/,
    ({ problem }, _, n) =>
      problem.cells.filter((it) => it === CellCode.Source).length === Number(n),
  ],
  [/^A wall stands in the way/, ({ problem }) => problem.thinWalls !== undefined],
  [/goes to the front/, (_, { head, neighbour }) => head[0].cell === neighbour.cell],
  [
    /^There is no floor (−?\d+)/,
    ({ problem }, _, floor) => floor.startsWith("−") || floor < 1 || floor > problem.lift.floors,
  ],
  [
    /^(\d+) × 2 is past (\d+)/,
    ({ problem }, _, x, top) => 2 * x > top && top >= Math.max(problem.start, problem.goal + 1),
  ],
];

test("every step has a whole sentence in both languages, and what it claims is so", async () => {
  const met = new Set();
  await eachStep((run, time) => {
    const [english, korean] = [ENGLISH, KOREAN].map((words) => stepSentence(words, run, time));
    const where = `${nameOf(run.problem)}, pass ${run.pass}: ${english}`;
    assert.match(korean, /[가-힣].*\.$/, where);
    assert.doesNotMatch(`${english}\n${korean}`, /undefined|NaN| {2}| [.,:]|[{}]|^ /m, where);
    for (const [pattern, holds] of CLAIMS) {
      const match = english.match(pattern);
      if (!match) continue;
      met.add(pattern);
      assert.ok(holds(run, run.moment(time), ...match.slice(1)), where);
    }
  });
  assert.equal(met.size, CLAIMS.length);
});
