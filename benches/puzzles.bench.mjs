// Sliding puzzles through the built wasm: BFS against JavaScript, and IDA* on Korf's 100 boards.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import instantiate, { read, Search } from "../build/core.js";
import { init, solvePuzzle } from "../www/entries/api.js";
import { printTable, race, verdict } from "./measure.mjs";

const KORF = new URL("../../shared/data/puzzles/korf100.txt", import.meta.url);
/** Native slidy 0.7.0 on Korf's boards, on the 2-core machine that the docs name. */
const SLIDY_SECONDS = 12.6;
const EIGHT = { tiles: [8, 6, 7, 2, 5, 4, 3, 0, 1], length: 31 };
const FARTHEST = { tiles: [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1], length: 80 };
const MB = 1e6;

/** @param {number[]} tiles */
function rowsOf(tiles) {
  const side = Math.sqrt(tiles.length);
  return Array.from({ length: side }, (_, row) => tiles.slice(row * side, (row + 1) * side));
}

/** @param {typeof EIGHT} board @param {import("../build/core.js").Options} options */
function solve({ tiles, length }, options) {
  assert.equal(solvePuzzle(rowsOf(tiles), options).answer, length);
}

/**
 * The peer: the blank's path by BFS over a Map. A key has the blank's cell and three bits for each
 * other tile in reading order, so it is a small integer, the fastest kind of key that V8 has.
 * @param {number[]} tiles
 */
function mapBfs(tiles) {
  const pack = (board) =>
    board.reduceRight((key, tile) => (tile ? key * 8 + tile - 1 : key), 0) * 16 + board.indexOf(0);
  const [start, goal] = [pack(tiles), pack([1, 2, 3, 4, 5, 6, 7, 8, 0])];
  const parents = new Map([[start, -1]]);
  const queue = [start];
  const visit = (next, key) => {
    if (parents.has(next)) return;
    parents.set(next, key);
    queue.push(next);
  };
  for (let head = 0; queue[head] !== goal; head++) {
    const key = queue[head];
    const blank = key & 15;
    if (blank > 2) {
      const at = 3 * blank - 5;
      const three = (key >> at) & 511;
      visit((key ^ ((three ^ ((three >> 3) | ((three & 7) << 6))) << at)) - 3, key);
    }
    if (blank % 3 < 2) visit(key + 1, key);
    if (blank < 6) {
      const at = 3 * blank + 4;
      const three = (key >> at) & 511;
      visit((key ^ ((three ^ ((three >> 6) | ((three & 63) << 3))) << at)) + 3, key);
    }
    if (blank % 3 > 0) visit(key - 1, key);
  }
  const path = [];
  for (let key = goal; key !== -1; key = parents.get(key)) path.push(key & 15);
  return path.reverse();
}

function eightPuzzleRows() {
  const ours = solvePuzzle(rowsOf(EIGHT.tiles), { algorithm: "bfs" });
  assert.deepEqual([...ours.path], mapBfs(EIGHT.tiles));
  const { bfs, peer } = race(
    { bfs: () => solve(EIGHT, { algorithm: "bfs" }), peer: () => mapBfs(EIGHT.tiles) },
    41,
  );
  const figure = `${(peer / bfs).toFixed(1)}× (${bfs.toFixed(1)} ms against ${peer.toFixed(1)} ms)`;
  return [
    ["31-move 8-puzzle by `bfs`, against a JS `Map`", figure, "≥ 5×", verdict(peer >= 5 * bfs)],
  ];
}

/** @param {typeof EIGHT} board */
function nodesGenerated({ tiles }) {
  const { scene } = read(JSON.stringify(rowsOf(tiles)), {});
  const search = new Search({ ...scene, algorithm: "auto", traced: false });
  search.advance(Number.POSITIVE_INFINITY);
  const { generated } = search.progress();
  search.free();
  return generated;
}

/**
 * In a new worker, so with no tables: the time until each board is solved, from loading on.
 * @param {{ boards: typeof EIGHT[], countsNodes?: boolean }} job
 */
async function solveFromCold({ boards, countsNodes }) {
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  await init();
  const times = boards.map((board) => {
    solve(board);
    const { user, system } = process.cpuUsage(cpuBefore);
    return { seconds: (performance.now() - began) / 1e3, cpuSeconds: (user + system) / 1e6 };
  });
  const nodes = countsNodes ? boards.map(nodesGenerated) : [];
  const { memory } = await instantiate();
  parentPort.postMessage({ times, nodes, wasmBytes: memory.buffer.byteLength });
}

/**
 * Adds how far the process's resident memory rose, and how much of that stayed after the worker.
 * @param {Parameters<typeof solveFromCold>[0]} job
 */
async function inWorker(job) {
  const before = process.memoryUsage.rss();
  let peak = before;
  const sampler = setInterval(() => {
    peak = Math.max(peak, process.memoryUsage.rss());
  }, 10);
  const worker = new Worker(new URL(import.meta.url), { workerData: job });
  const [[report]] = await Promise.all([once(worker, "message"), once(worker, "exit")]);
  clearInterval(sampler);
  return { ...report, peak: peak - before, kept: process.memoryUsage.rss() - before };
}

/**
 * The CPU time is far below the elapsed time when the machine was busy with something else.
 * @param {{ seconds: number, cpuSeconds: number }} time
 */
function duration({ seconds, cpuSeconds }) {
  return `${seconds.toFixed(2)} s (CPU: ${cpuSeconds.toFixed(2)} s)`;
}

/** @param {string} name @param {{ peak: number, kept: number, wasmBytes: number }} memory */
function memoryRows(name, { peak, kept, wasmBytes }) {
  const mb = (bytes) => `${Math.round(bytes / MB)} MB`;
  const figure = `${mb(peak)} (wasm: ${mb(wasmBytes)})`;
  // What stays is Node's own, so the test is that no less than the wasm's memory came back.
  const back = peak - kept;
  return [
    [`${name}: peak memory`, figure, "≤ 160 MB", verdict(Math.max(peak, wasmBytes) <= 160 * MB)],
    [
      `${name}: given back by the worker`,
      mb(back),
      `≥ ${mb(wasmBytes)}`,
      verdict(back >= wasmBytes),
    ],
  ];
}

async function korfRows() {
  if (!existsSync(KORF)) return [["Korf's 100", "skipped: the data is absent", "", ""]];
  const lines = readFileSync(KORF, "utf8").trim().split("\n");
  const boards = lines.map((line) => {
    const tiles = line.trim().split(/\s+/).map(Number);
    return { length: tiles.pop(), tiles };
  });
  const report = await inWorker({ boards, countsNodes: true });
  const mean = Math.round(report.nodes.reduce((sum, nodes) => sum + nodes) / boards.length);
  const timed = (name, time, most) => [
    `Korf's 100 from cold: ${name}`,
    duration(time),
    `≤ ${most} s`,
    verdict(time.seconds <= most),
  ];
  return [
    [
      "Korf's 100, all optimal: nodes generated a board, tables built",
      mean.toLocaleString("en"),
      "≤ 400,000",
      verdict(mean <= 400_000),
    ],
    timed("all boards", report.times.at(-1), SLIDY_SECONDS / 2),
    timed("the first board", report.times[0], SLIDY_SECONDS / 8),
    ...memoryRows("Korf's 100", report),
  ];
}

async function farthestRows() {
  const report = await inWorker({ boards: [FARTHEST] });
  const name = "An 80-move 15-puzzle";
  return [[`${name} from cold`, duration(report.times[0]), "", ""], ...memoryRows(name, report)];
}

if (isMainThread) {
  const workerRows = [...(await korfRows()), ...(await farthestRows())];
  await init();
  printTable(
    "Sliding puzzles",
    ["Work", "Figure", "Target", ""],
    [...eightPuzzleRows(), ...workerRows],
  );
  console.log(
    `\nThe cold targets are a half and an eighth of ${SLIDY_SECONDS} s, a recorded time of native`,
    "slidy 0.7.0. It was not timed in this run: as published, it does not build on Rust 1.95.",
  );
} else {
  await solveFromCold(workerData);
}
