// The six programs of the code panel, compiled and run against the solver.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { listing } from "../../www/figure/listing.js";
import { outline, SCENES, START, sceneOf, stops, watch, write } from "./searches.js";

/** A puzzle's dequeues are compared up to this distance, and a maze's all the way. */
const DEPTH = 10;

/** `log` prints the dequeued state. */
const LANGUAGES = {
  python: {
    file: "main.py",
    build: ["python3", "-m", "py_compile"],
    run: ["python3", "main.py"],
    log: { maze: "; print(r * m + c)", puzzle: `; dist[key] < ${DEPTH} and print(key)` },
  },
  java: {
    file: "Main.java",
    build: ["javac", "-Xlint:all", "-Werror"],
    run: ["java", "Main"],
    log: {
      maze: "System.out.println(cur[0] * m + cur[1]);",
      puzzle: `if (dist.get(key) < ${DEPTH}) System.out.println(key);`,
    },
  },
  cpp: {
    file: "main.cpp",
    build: ["g++", "-std=c++17", "-Wall", "-Wextra", "-Werror"],
    run: ["./a.out"],
    log: {
      maze: "cout << r * m + c << '\\n';",
      puzzle: `if (dist[key] < ${DEPTH}) cout << key << '\\n';`,
    },
  },
};

const [maze] = SCENES;
const puzzle = sceneOf("0 2 3\n1 5 6\n4 7 8", "boj-1525");
const dragged = { ...maze, order: "LURD", start: 22, goal: 38 };
const TRIED = {
  maze: [
    // Wide, tall, and with no path.
    ...["2 5\n10111\n11101", "5 2\n11\n01\n11\n10\n11", "3 3\n110\n101\n011"].map((text) =>
      sceneOf(text, "boj-2178"),
    ),
    { ...maze, order: "RDLU" },
    dragged,
    ...[dragged.start, dragged.goal].map((end) => ({ ...dragged, cells: maze.cells.with(end, 0) })),
  ],
  puzzle: [
    // Near, far, and with no solution.
    ...["1 0 3\n4 2 5\n7 8 6", "2 6 4\n8 5 0\n1 7 3", "3 6 0\n8 1 2\n7 4 5"].map((text) =>
      sceneOf(text, "boj-1525"),
    ),
    { ...puzzle, order: "LDUR" },
    { ...puzzle, tiles: puzzle.goal, goal: puzzle.tiles },
  ],
};

const root = mkdtempSync(join(tmpdir(), "bfs-programs-"));
after(() => rmSync(root, { recursive: true }));
const folders = new Map();

/** What the listing for `scene` dequeues, and then its answer. */
function runListing(scene, language) {
  const { file, build, run, log } = LANGUAGES[language];
  const subject = { problem: scene, outline: outline(scene) };
  const { lines, lineAt } = listing(subject, language);
  const dequeue = lineAt({ phase: { kind: "dequeued" } });
  const source = lines.with(dequeue, lines[dequeue] + log[scene.kind]).join("\n");
  if (!folders.has(source)) {
    const cwd = mkdtempSync(join(root, language));
    writeFileSync(join(cwd, file), source);
    execFileSync(build[0], [...build.slice(1), file], { cwd });
    folders.set(source, cwd);
  }
  const options = { cwd: folders.get(source), input: write(scene) };
  return execFileSync(run[0], run.slice(1), options).toString().trim().split("\n").map(Number);
}

function runSolver(scene) {
  const printed = (replay, { kind, answer }) => {
    const states = [];
    for (const time of stops(replay, START, "dequeue", 1)) {
      const { current } = replay.moment(time);
      if (kind === "puzzle" && current?.label >= DEPTH) break;
      if (current) states.push(kind === "puzzle" ? Number(current.tiles.join("")) : current.cell);
    }
    return [...states, answer];
  };
  return watch(scene, printed, { exhaustive: true });
}

for (const [language, { build }] of Object.entries(LANGUAGES)) {
  const isAbsent = spawnSync(build[0], ["--version"]).status !== 0;
  const skip = isAbsent && !process.env.CI && `${build[0]} is not installed`;
  for (const [kind, scenes] of Object.entries(TRIED)) {
    test(`the ${language} program for the ${kind} dequeues and answers as the solver does`, {
      skip,
    }, () => {
      for (const scene of scenes) {
        assert.deepEqual(runListing(scene, language), runSolver(scene), write(scene));
      }
    });
  }
}
