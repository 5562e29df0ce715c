// This build against an earlier release, through the public dist/index.js of each.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { longDetour, noPath, openField, perfectMaze, randomWalls } from "./grids/mazes.mjs";
import * as movingai from "./grids/movingai.mjs";
import { printTable, race } from "./measure.mjs";

/** @typedef {typeof import("../www/core/api.js")} Api */
/**
 * @typedef {object} Task
 * @property {string} name
 * @property {(api: Api) => unknown} work gives an answer on which the builds must agree
 * @property {number} [share] of the usual number of rounds, for slow work
 */

const ROUNDS = Number(process.env.ROUNDS ?? 30);
const KORF = new URL("../../shared/data/puzzles/korf100.txt", import.meta.url);
const MAZES = {
  Open: openField,
  "30% walls": randomWalls,
  "Perfect maze": perfectMaze,
  "Long detour": longDetour,
  "No path": noPath,
};

/** @returns {Task[]} */
function mazeTasks() {
  return Object.entries(MAZES).flatMap(([name, make]) => {
    const maze = make(1001);
    return ["bfs", "auto"].map((algorithm) => ({
      name: `${name}, 1001 × 1001, \`${algorithm}\``,
      work: (api) => api.solveMaze(maze, { algorithm }).answer,
    }));
  });
}

/** @returns {Task[]} */
function mapTasks() {
  if (!movingai.isPresent) {
    console.log("Skipped the Moving AI map: it is absent.");
    return [];
  }
  const { maze, scenarios } = movingai.load("8room_000");
  const chosen = movingai.sample(scenarios, 10);
  return ["auto", "astar"].map((algorithm) => ({
    name: `8room_000, ${chosen.length} scenarios, \`${algorithm}\``,
    work: (api) =>
      chosen.map(
        ({ start, goal }) =>
          api.solveMaze(maze, { algorithm, start, goal, moves: "octile" }).answer,
      ),
    share: 1 / 2,
  }));
}

/** Judges' inputs of 1000 × 1000 with 30% walls. @returns {Task[]} */
function textTasks() {
  const { rows, cols, open } = randomWalls(1000);
  /** @param {string} gap @param {(isOpen: number, cell: number) => number} symbol */
  const board = (gap, symbol) => {
    const cells = Array.from(open, symbol);
    const line = (_, row) => cells.slice(row * cols, (row + 1) * cols).join(gap);
    return Array.from({ length: rows }, line).join("\n");
  };
  const size = `${rows} ${cols}`;
  const [joined, spaced] = ["", " "].map((gap) => `${size}\n${board(gap, (isOpen) => isOpen)}`);
  const breakable = `${size} 10\n${board("", (isOpen) => 1 - isOpen)}`;
  const tomatoes = `${size}\n${board(" ", (isOpen, cell) => (cell === 0 ? 1 : isOpen - 1))}`;
  const task = (name, text, options, share = 1 / 2) => ({
    name,
    work: (api) => api.solve(text, options).output,
    share,
  });
  const search = (rules, text, share) =>
    task(`\`${rules}\`, 1000 × 1000, \`bfs\``, text, { rules, algorithm: "bfs" }, share);
  // With the goal on the start, nearly all of the time goes to reading.
  const reading = (name, text) => [
    task(`Reading ${name}, rules given`, text, { rules: "boj-2178", goal: [0, 0] }),
    task(`Reading ${name}, rules detected`, text, { goal: [0, 0] }),
  ];
  return [
    search("boj-14442", breakable, 1 / 4),
    search("boj-7576", tomatoes),
    search("boj-1926", spaced),
    ...reading("1000 × 1000 joined", joined),
    ...reading("1000 × 1000 spaced", spaced),
  ];
}

/** @returns {Task[]} */
function puzzleTasks() {
  const eight = {
    name: "The 31-move 8-puzzle, `bfs`",
    work: (api) => api.solvePuzzle("8 6 7\n2 5 4\n3 0 1", { algorithm: "bfs" }).answer,
  };
  if (!existsSync(KORF)) {
    console.log("Skipped Korf's boards: they are absent.");
    return [eight];
  }
  const boards = readFileSync(KORF, "utf8")
    .split("\n")
    .slice(0, 5)
    .map((line) => line.trim().split(/\s+/).map(Number))
    .map((tiles) => [0, 4, 8, 12].map((first) => tiles.slice(first, first + 4)));
  const korf = {
    name: "Korf's first 5 boards, tables built, `auto`",
    work: (api) => boards.map((board) => api.solvePuzzle(board).answer),
    share: 1 / 4,
  };
  return [eight, korf];
}

/** @param {string} address @returns {Promise<Api>} */
async function load(address) {
  const api = await import(address);
  await api.init();
  return api;
}

/** @param {string} folder a built checkout of the release */
async function compare(folder) {
  const released = pathToFileURL(join(folder, "dist/index.js")).href;
  const builds = Object.entries({
    release: await load(released),
    current: await load("../dist/index.js"),
    // Another address gives another wasm instance.
    again: await load(`${released}?again`),
  });
  const tasks = [...mazeTasks(), ...mapTasks(), ...textTasks(), ...puzzleTasks()];
  const rows = tasks.map(({ name, work, share = 1 }) => {
    // This first run also warms each build up.
    const [expected, answer] = builds.map(([, api]) => work(api));
    assert.deepEqual(answer, expected, name);
    const contenders = Object.fromEntries(builds.map(([build, api]) => [build, () => work(api)]));
    const { release, current, again } = race(contenders, Math.ceil(ROUNDS * share));
    const times = [release, current].map((time) => `${Number(time.toPrecision(3))} ms`);
    return [name, ...times, ...[current, again].map((time) => `${(time / release).toFixed(2)}×`)];
  });
  printTable(
    "Time against the release: under 1× is faster, and the last column is the noise",
    ["", "Release", "This build", "This build / release", "Release / release"],
    rows,
  );
}

if (process.env.BUILT_RELEASE) await compare(process.env.BUILT_RELEASE);
else console.log("\nSkipped the race against the release: BUILT_RELEASE names no build of it.");
