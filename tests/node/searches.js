// Running scenes as the page does, for the tests of traces, listings and mistakes. A scene here is
// one problem, with the `algorithm` and the `pass` that are to be watched.

import { readFileSync } from "node:fs";
import * as core from "../../build/core.js";
import { COURSE } from "../../www/boards/editors.js";
import { read } from "../../www/core/reader.js";
import { init } from "../../www/entries/api.js";

await init();

export const casesOf = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8")).cases;

export const sceneOf = (input, rules, options) => read(input, { rules, ...options }).scene.cases[0];
export const outline = (scene, mistake) => core.outline(scene, scene.algorithm, mistake);
export const write = (scene) => core.write([scene]);

export const ENTRIES = COURSE.flatMap((chapter) => chapter.entries);

/** The course's scenes: one under each rule set. */
export const SCENES = ENTRIES.map(({ input, rules }) => sceneOf(input, rules));

/** `scene` under each move set and each search that it allows. */
export const variantsOf = (scene) =>
  (outline(scene).board.moveSets ?? [scene.moves]).flatMap((moves) =>
    outline({ ...scene, moves }).algorithms.map((algorithm) => ({ ...scene, moves, algorithm })),
  );

export const nameOf = ({ rules, moves = "orthogonal", algorithm }) =>
  `${rules}, ${moves}, ${algorithm}`;

/** Calls `use` with the replay and the solution, which is absent if the budget ran out. */
export function watch(scene, use, { mistake, exhaustive = false } = {}) {
  const { algorithm, pass } = scene;
  const search = new core.Search({
    cases: [scene],
    algorithm,
    pass,
    mistake,
    exhaustive,
    traced: true,
  });
  let solution;
  try {
    solution = search.advance(Infinity);
  } catch (error) {
    if (error.name !== "LimitError") throw error;
  }
  const replay = search.intoReplay();
  try {
    return use(replay, solution);
  } finally {
    replay?.free();
  }
}

export const START = { step: 0, part: 0 };
export const endOf = (replay) => ({ step: replay.extent().steps, part: 0 });
export const isSameTime = (a, b) => a.step === b?.step && a.part === b.part;

/** The times at which stepping from `time` stops, `time` included. */
export function* stops(replay, time, unit, direction) {
  for (let previous; !isSameTime(time, previous); time = replay.seek(time, unit, direction)) {
    yield time;
    previous = time;
  }
}

/** The trial of each mistake that applies to `scene`. */
export function trialsOf(scene) {
  const diagnoser = new core.Diagnoser(scene);
  const { trials } = diagnoser.advance(Infinity);
  diagnoser.free();
  return trials;
}
