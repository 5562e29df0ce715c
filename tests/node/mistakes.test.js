// The diagnosis through the package, and what the page needs to show a mistake.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Diagnoser, misread } from "../../build/core.js";
import { diagnose, init, solve } from "../../dist/index.js";
import { exposingInput } from "../../www/workbench/my-code/samples.js";
import {
  casesOf,
  isSameTime,
  outline,
  SCENES,
  START,
  sceneOf,
  trialsOf,
  watch,
  write,
} from "./searches.js";

await init();

const CASES = casesOf("mistakes");
const MISTAKES = new Set(SCENES.flatMap((scene) => outline(scene).mistakes));
const ids = (diagnoses) => diagnoses.map(({ id }) => id);

test("an output is taken as text, as a number, or as a judge's word for too slow", () => {
  for (const id of ["counts-moves", "marks-on-dequeue"]) {
    const { rules, input, right, wrong, queued } = CASES.find((it) => it.id === id);
    const outputs = queued ? ["timeout", "시간 초과"] : [wrong, `${wrong}\r\n`, Number(wrong)];
    for (const output of outputs) {
      const found = diagnose(input, output, { rules }).find((it) => it.id === id);
      assert.deepEqual(found, { id, output: wrong, queued: queued ?? 17 });
    }
    assert.deepEqual(diagnose(input, right, { rules }), []);
  }
});

test("a crash is put down to swapped sizes, and an empty output is refused", () => {
  const options = { rules: "boj-7576" };
  assert.deepEqual(ids(diagnose("3 2\n0 1 0\n0 0 0", "crash", options)), ["swaps-rows-cols"]);
  assert.throws(() => diagnose("1 1\n1", " ", options), { name: "InputError" });
});

/** Mistakes that apply, but that no board within the judge's bounds was found to show. */
const HARMLESS = {
  "programmers-169199": "marks-on-dequeue",
  "programmers-43163": "marks-on-dequeue",
};

for (const scene of SCENES) {
  test(`${scene.rules}: each mistake that can be watched has an input that exposes it`, () => {
    const applicable = trialsOf(scene).map(({ diagnosis }) => diagnosis.id);
    for (const id of MISTAKES) {
      const input = exposingInput(scene.rules, id);
      // A slow dequeue shows only on a million cells.
      const isHarmless = HARMLESS[scene.rules] === id || id === "slow-dequeue";
      assert.equal(input !== undefined, applicable.includes(id) && !isHarmless, id);
      if (input === undefined) continue;
      const trials = trialsOf(sceneOf(input, scene.rules));
      const { diagnosis, isSlow } = trials.find((it) => it.diagnosis.id === id);
      const output = isSlow ? "timeout" : diagnosis.output;
      assert.ok(ids(diagnose(input, output, { rules: scene.rules })).includes(id), input);
    }
  });
}

/** The right search and the mistaken one at the time where they part, and just before it. */
function divergence(scene, mistake) {
  const compare = (right) => (wrong) => {
    const time = right.firstDivergence(wrong);
    assert.deepEqual(wrong.firstDivergence(right), time);
    if (time === undefined) return undefined;
    const around = (replay) => [replay.moment(replay.seek(time, "check", -1)), replay.moment(time)];
    return { time, right: around(right), wrong: around(wrong) };
  };
  return watch(scene, (right) => watch(scene, compare(right), { mistake }));
}

test("each mistake parts from the right search where it first does something else", () => {
  const expected = {
    "uses-stack": ["dequeued", "dequeued"],
    "marks-on-dequeue": ["seen", "queued"],
    "flat-visited": ["queued", "seen"],
    "hazard-tie": ["unsafe", "queued"],
    "blank-wraps": ["outside", "queued"],
    "swaps-rows-cols": ["queued", "outside"],
  };
  const event = ({ phase }) => phase.result ?? phase.kind;
  for (const { id, rules, input } of CASES) {
    const { time, right, wrong } = divergence(sceneOf(input, rules), id);
    assert.deepEqual([event(right[1]), event(wrong[1])], expected[id] ?? ["seeded", "seeded"], id);
    if (isSameTime(time, START)) continue;
    assert.equal(event(right[0]), event(wrong[0]), id);
    assert.deepEqual(right[0].current, wrong[0].current, id);
    assert.notDeepEqual(right[1], wrong[1], id);
  }
});

test("a mistake that changes nothing never parts from the right search", () => {
  assert.equal(divergence(sceneOf("1 4\n1111", "boj-2178"), "uses-stack"), undefined);
  assert.equal(divergence(sceneOf("2 2\n1 0\n0 0", "boj-7576"), "swaps-rows-cols"), undefined);
});

test("swapped sizes put the same tokens in rows of the other length", () => {
  const scene = misread(sceneOf("3 2\n0 1 0\n0 0 -1", "boj-7576"), "swaps-rows-cols");
  assert.equal(write(scene), "2 3\n0 1\n0 0\n0 -1");
});

function reportOn(text, rules, output) {
  const diagnoser = new Diagnoser(sceneOf(text, rules), output);
  const report = diagnoser.advance(Infinity);
  diagnoser.free();
  return report;
}

test("too slow on a small board gives the usual causes, and inputs that show them", () => {
  const { trials } = reportOn("2 2\n11\n11", "boj-2178", "timeout");
  const guesses = ids(trials.filter((it) => it.isGuess).map((it) => it.diagnosis));
  assert.deepEqual(guesses, ["marks-on-dequeue", "all-paths", "slow-dequeue"]);
  for (const [rules, id, output] of [
    ["boj-2178", "all-paths", "timeout"],
    ["boj-1012", "deep-recursion", "crash"],
  ]) {
    assert.ok(ids(diagnose(exposingInput(rules, id), output, { rules })).includes(id), id);
  }
});

test("too slow on a million cells with many sources is put down to a slow dequeue", () => {
  const input = `1000 1000${`\n${"1 0 ".repeat(500)}`.repeat(1000)}`;
  assert.ok(ids(diagnose(input, "timeout", { rules: "boj-7576" })).includes("slow-dequeue"));
});

test("a far 15-puzzle is beyond BFS, and its miscount is shown without it", () => {
  const board = "5 1 7 3\n9 2 11 4\n13 6 15 8\n0 10 14 12";
  assert.equal(reportOn(board, "tiles", "timeout").isBeyondBfs, false);
  const far = "1 2 3 4\n5 6 7 8\n9 10 11 12\n15 13 14 0";
  const { answer } = solve(far);
  const { isBeyondBfs, trials } = reportOn(far, "tiles", `${answer + 1}`);
  const suspects = trials.filter((it) => it.isSuspect);
  assert.ok(isBeyondBfs);
  assert.deepEqual(
    suspects.map((it) => [it.diagnosis.id, it.isWatchable]),
    [["counts-cells", false]],
  );
});
