// Running scenes as the page does, for the tests of traces, listings and mistakes.

import { readFileSync } from "node:fs";
import { Inquiry, outline, read, Search } from "../../build/core.js";
import { init } from "../../www/api.js";
import { COURSE } from "../../www/lessons/gallery.js";

await init();

export const casesOf = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8")).cases;

export const sceneOf = (input, rules, options) => read(input, { rules, ...options }).scene;

export const ENTRIES = COURSE.flatMap((chapter) => chapter.entries);

/** The gallery's scenes: one under each rule set. */
export const SCENES = ENTRIES.map(({ input, rules }) => sceneOf(input, rules));

/** `scene` under each move set and each search that it allows. */
export const variantsOf = (scene) =>
  (outline(scene).maze?.moveSets ?? [scene.moves]).flatMap((moves) =>
    outline({ ...scene, moves }).algorithms.map((algorithm) => ({ ...scene, moves, algorithm })),
  );

export const nameOf = ({ rules, moves, algorithm }) => `${rules}, ${moves}, ${algorithm}`;

/** Calls `use` with the replay and the solution, which is absent if the budget ran out. */
export function watch(scene, use, { mistake, exhaustive = false } = {}) {
  const search = new Search(scene, true, exhaustive, mistake);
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

export function lastTick(replay) {
  const { steps, stride } = replay.extent();
  return steps * stride;
}

/** The ticks at which stepping from `tick` stops, `tick` included. */
export function* stops(replay, tick, unit, direction) {
  for (let previous; tick !== previous; tick = replay.seek(tick, unit, direction)) {
    yield tick;
    previous = tick;
  }
}

/** The trial of each mistake that applies to `scene`. */
export function trialsOf(scene) {
  const inquiry = new Inquiry(scene);
  const { trials } = inquiry.advance(Infinity);
  inquiry.free();
  return trials;
}
