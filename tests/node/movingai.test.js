// Moving AI scenarios, through the wasm, against their recorded lengths.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { isPresent, load, MAPS, matches, sample } from "../../benches/grids/movingai.mjs";
import { init, solve, solveMaze } from "../../www/entries/api.js";

const skip = !isPresent && "the Moving AI maps are absent";

before(init);

/** The length of a path, which must keep to open cells and cut no corner. */
function walk({ cols, open }, path) {
  let length = 0;
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const across = (to % cols) - (from % cols);
    const down = (to - from - across) / cols;
    const isStep = Math.max(Math.abs(across), Math.abs(down)) === 1;
    if (!(isStep && open[to] && open[from + across] && open[to - across])) {
      assert.fail(`no step leads from cell ${from} to cell ${to}`);
    }
    length += across && down ? Math.SQRT2 : 1;
  }
  return length;
}

function check(maze, { start, goal, length }, { answer, path }) {
  const where = `from ${start} to ${goal}, recorded as ${length}`;
  assert.ok(matches(answer, length), `${answer} ${where}`);
  assert.ok(matches(walk(maze, path), length), `the path ${where}`);
  const ends = [start, goal].map(([row, col]) => row * maze.cols + col);
  assert.deepEqual([path[0], path.at(-1)], ends, where);
}

for (const name of MAPS) {
  test(`auto matches scenarios of every length on ${name}`, { skip }, () => {
    const { maze, scenarios } = load(name);
    assert.ok(scenarios.length > 900);
    for (const scenario of sample(scenarios, 150)) {
      const { start, goal } = scenario;
      check(maze, scenario, solveMaze(maze, { start, goal, moves: "octile" }));
    }
  });

  test(`the text of ${name} gives the recorded lengths under each exact search`, { skip }, () => {
    const { text, maze, scenarios } = load(name);
    for (const scenario of sample(scenarios, 3)) {
      const { start, goal } = scenario;
      for (const algorithm of ["auto", "astar", "dijkstra"]) {
        check(maze, scenario, solve(text, { start, goal, algorithm }));
      }
    }
  });
}
