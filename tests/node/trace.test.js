// Seeking in a trace, against a search that is played from its start.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { outline } from "../../build/core.js";
import { Model } from "./model.js";
import { lastTick, nameOf, SCENES, sceneOf, stops, variantsOf, watch } from "./searches.js";

const DEPTHS = new URL("../../../shared/data/puzzles/depths-3x3.txt", import.meta.url);
/** Every tick of a trace is visited several times, so only short traces are used. */
const LONGEST = 400;

const rounded = (label) => Math.round(label * 100);
const shown = ({ cell, plane, tiles, label, backward }) =>
  `${cell} ${plane} ${tiles} ${rounded(label)} ${backward}`;

/** What should be shown at each tick where something happens. */
function playThrough(scene, replay, solution) {
  const model = new Model(scene, outline(scene));
  const pictures = new Map();
  for (const tick of stops(replay, 0, "check", 1)) {
    const moment = replay.moment(tick);
    if (tick < lastTick(replay)) model.play(moment);
    const picture = model.picture(tick === lastTick(replay) ? solution.path : []);
    pictures.set(tick, { ...picture, kind: moment.phase.kind });
  }
  return pictures;
}

function assertShows(replay, tick, expected, scene) {
  const where = `${nameOf(scene)}, tick ${tick}`;
  const { current, head, tail, waiting } = replay.moment(tick);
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
  if (scene.target.length > 0) return;
  const [status, labels] = replay.marks(tick);
  assert.deepEqual(status, expected.status, where);
  assert.equal(Array.from(labels, rounded).join(), expected.labels.map(rounded).join(), where);
}

/** The ticks at which each unit should stop. */
function expectedStops(pictures) {
  const ticks = [...pictures.keys()];
  const at = (index) => pictures.get(ticks[index]);
  const layer = ({ current }) => `${Math.floor(current.label + 1e-4)} ${current.backward}`;
  const isEnd = (index) => index === 0 || index === ticks.length - 1;
  const endsStep = (index) => isEnd(index) || at(index + 1).kind === "dequeued";
  const endsLayer = (index) => isEnd(index) || layer(at(index)) !== layer(at(index + 1));
  return {
    check: ticks,
    dequeue: ticks.filter((_, index) => endsStep(index)),
    layer: ticks.filter((_, index) => endsLayer(index)),
  };
}

function checkSeeking(scene, replay, solution) {
  const pictures = playThrough(scene, replay, solution);
  const end = lastTick(replay);
  for (const [unit, ticks] of Object.entries(expectedStops(pictures))) {
    const where = `${nameOf(scene)}, by ${unit}`;
    assert.deepEqual([...stops(replay, 0, unit, 1)], ticks, where);
    assert.deepEqual([...stops(replay, end, unit, -1)], ticks.toReversed(), where);
    const middle = ticks.length >> 1;
    assert.equal(replay.seek(0, unit, middle), ticks[middle], where);
    assert.equal(replay.seek(end, unit, -middle), ticks.at(-1 - middle), where);
    assert.equal(replay.seek(ticks[middle], unit, 1e6), end, where);
  }
  // Backwards, and from alternate ends, since the model has only gone forwards.
  const ticks = [...pictures.keys()];
  while (ticks.length > 0) {
    const tick = ticks.length % 3 ? ticks.pop() : ticks.shift();
    assertShows(replay, tick, pictures.get(tick), scene);
  }
  const sizes = [...pictures.values()].map(({ frontier }) => frontier.length);
  assert.equal(replay.extent().peakFrontier, Math.max(...sizes), nameOf(scene));
  assert.deepEqual(replay.route()[0], solution.path, nameOf(scene));
}

for (const scene of SCENES) {
  test(`${scene.rules}: any tick shows what playing from the start gives`, () => {
    const traced = variantsOf(scene).filter((variant) => outline(variant).traced);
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
    assert.deepEqual([...replay.chain(lastTick(replay), 20)[0]], [20, 19, 18, 12, 6, 0]);
    assert.deepEqual([...replay.chain(0, 20)[0]], []);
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
