// Seeking in a trace, against a search that is played from its start.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Model } from "./model.js";
import {
  endOf,
  isSameTime,
  nameOf,
  outline,
  SCENES,
  START,
  sceneOf,
  stops,
  variantsOf,
  watch,
} from "./searches.js";

const DEPTHS = new URL("../../../shared/data/puzzles/depths-3x3.txt", import.meta.url);
/** Every time of a trace is visited several times, so only short traces are used. */
const LONGEST = 400;

const rounded = (label) => Math.round(label * 100);
const shown = ({ cell, plane, tiles, label, backward }) =>
  `${cell} ${plane} ${tiles} ${rounded(label)} ${backward}`;

/** What should be shown at each time where something happens. */
function playThrough(scene, replay) {
  const model = new Model(scene, outline(scene));
  const pictures = new Map();
  for (const time of stops(replay, START, "check", 1)) {
    const moment = replay.moment(time);
    const isEnd = isSameTime(time, endOf(replay));
    if (!isEnd) model.play(moment);
    else if (moment.phase.kind === "exhausted") model.endStep();
    const picture = model.picture(isEnd ? replay.route()[0] : []);
    pictures.set(time, { ...picture, kind: moment.phase.kind });
  }
  return pictures;
}

function assertShows(replay, time, expected, scene) {
  const where = `${nameOf(scene)}, time ${JSON.stringify(time)}`;
  const { current, head, tail, waiting } = replay.moment(time);
  const { frontier } = expected;
  assert.equal(current && shown(current), expected.current && shown(expected.current), where);
  assert.equal(waiting, frontier.length, where);
  // Which side of a bidirectional search goes next is not settled yet, but each side's order is.
  for (const backward of [false, true]) {
    const side = (entries) => entries.filter((it) => it.backward === backward).map(shown);
    const [first, last, all] = [head, tail, frontier].map(side);
    assert.deepEqual(first, all.slice(0, first.length), where);
    assert.deepEqual(last, all.slice(all.length - last.length), where);
  }
  assert.equal(head.length + tail.length, Math.min(waiting, 28), where);
  if (scene.kind === "puzzle") return;
  const [status, labels] = replay.marks(time);
  assert.deepEqual(status, expected.status, where);
  assert.equal(Array.from(labels, rounded).join(), expected.labels.map(rounded).join(), where);
}

/** The times at which each unit should stop. */
function expectedStops(pictures) {
  const times = [...pictures.keys()];
  const at = (index) => pictures.get(times[index]);
  const layer = ({ current }) => `${Math.floor(current.label + 1e-4)} ${current.backward}`;
  const isEnd = (index) => index === 0 || index === times.length - 1;
  const endsStep = (index) => isEnd(index) || at(index + 1).kind === "dequeued";
  const endsLayer = (index) => isEnd(index) || layer(at(index)) !== layer(at(index + 1));
  return {
    check: times,
    dequeue: times.filter((_, index) => endsStep(index)),
    layer: times.filter((_, index) => endsLayer(index)),
  };
}

function checkSeeking(scene, replay, solution) {
  const pictures = playThrough(scene, replay);
  const end = endOf(replay);
  for (const [unit, times] of Object.entries(expectedStops(pictures))) {
    const where = `${nameOf(scene)}, by ${unit}`;
    assert.deepEqual([...stops(replay, START, unit, 1)], times, where);
    assert.deepEqual([...stops(replay, end, unit, -1)], times.toReversed(), where);
    const middle = times.length >> 1;
    assert.deepEqual(replay.seek(START, unit, middle), times[middle], where);
    assert.deepEqual(replay.seek(end, unit, -middle), times.at(-1 - middle), where);
    assert.deepEqual(replay.seek(times[middle], unit, 1e6), end, where);
  }
  // Backwards, and from alternate ends, since the model has only gone forwards.
  const times = [...pictures.keys()];
  while (times.length > 0) {
    const time = times.length % 3 ? times.pop() : times.shift();
    assertShows(replay, time, pictures.get(time), scene);
  }
  const sizes = [...pictures.values()].map(({ frontier }) => frontier.length);
  assert.equal(replay.extent().peakFrontier, Math.max(...sizes), nameOf(scene));
  // A bridge is read off the finished flood, and is no path of its tree.
  const path = outline(scene).count === "bridge" ? new Uint32Array() : solution.path;
  assert.deepEqual(replay.route()[0], path, nameOf(scene));
}

for (const scene of SCENES) {
  test(`${scene.rules}: any time shows what playing from the start gives`, () => {
    const pass = ["boj-2468", "boj-1389", "boj-11403"].includes(scene.rules) ? 1 : undefined;
    const traced = variantsOf({ ...scene, pass }).filter((variant) => outline(variant).traced);
    const checked = traced.filter((variant) =>
      watch(variant, (replay, solution) => {
        if (replay.extent().steps > LONGEST) return false;
        checkSeeking(variant, replay, solution);
        return true;
      }),
    );
    assert.ok(checked.length > 0);
  });
}

test("a cell's chain of parents leads back to the start, and is empty until it is reached", () => {
  const scene = sceneOf("4 6\n101111\n101010\n101011\n111011", "boj-2178");
  watch(scene, (replay) => {
    assert.deepEqual([...replay.chain(endOf(replay), 20)[0]], [20, 19, 18, 12, 6, 0]);
    assert.deepEqual([...replay.chain(START, 20)[0]], []);
  });
});

const skip = !existsSync(DEPTHS) && "the table of depths is absent";
test("BFS from the 8-puzzle's goal has the known layers", { skip }, () => {
  const lines = readFileSync(DEPTHS, "utf8").trim().split("\n");
  const sizes = lines.map((line) => Number(line.split("\t")[1]));
  const scene = sceneOf("1 2 3\n4 5 6\n7 8 0", "boj-1525", { goal: [2, 1, 3, 4, 5, 6, 7, 8, 0] });
  const check = (replay, solution) => {
    assert.deepEqual([...replay.layerSizes()], sizes);
    assert.deepEqual([solution.answer, solution.expanded], [-1, 181440]);
  };
  watch(scene, check, { exhaustive: true });
});
