// How soon the page answers a reader, in Chromium, with real mouse input.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { initSync, read, Search } from "../build/core.js";
import config from "../playwright.config.js";
import { open, serve } from "../tests/browser/helpers.js";
import { openMaze, wallBreaker } from "../tests/browser/inputs.js";
import { printTable, verdict } from "./measure.mjs";
import {
  FRAME_MS,
  innerCell,
  longestBlock,
  scatteredMaze,
  solved,
  timeClicks,
} from "./page/timing.mjs";

const MAX_TRACE_BYTES = 32;
/** Input that waits longer than this is felt as a freeze. */
const MAX_BLOCK_MS = 100;

/** @param {number} side */
function traceBytesPerCell(side) {
  initSync({ module: readFileSync(new URL("../build/core.wasm", import.meta.url)) });
  const search = new Search({ ...read(openMaze(side), {}).scene, traced: true });
  search.advance(Infinity);
  return search.intoReplay().extent().bytes / side ** 2;
}

const server = await serve();
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
const board = await open(page, `${server.origin}/index.html`);

const rows = [];
// Wall time includes the wait for the next frame.
/** @param {string} work @param {number} target @param {number[]} times */
const report = (work, target, [wall, cpu]) =>
  rows.push([work, ...[wall, cpu, target].map((ms) => ms.toFixed(1)), verdict(wall <= target)]);

for (const [side, target] of [
  [100, FRAME_MS],
  [1000, 100],
]) {
  await board.setInput(scatteredMaze(side));
  await solved(board);
  const cell = () => innerCell(board, side);
  for (const goal of ["path", "trace"]) {
    report(
      `Edit to painted ${goal}, ${side} × ${side}`,
      target,
      await timeClicks(board, cell, goal),
    );
  }
  const { x, y, width, height } = await board.timeline.boundingBox();
  // Each press is far from the last, since one on the thumb moves nothing.
  const place = (round) => ({ x: x + width * (0.05 + ((round * 0.38) % 0.9)), y: y + height / 2 });
  report(`Seek to paint, ${side} × ${side}`, target, await timeClicks(board, place, "step"));
}

await board.setInput(scatteredMaze(4096));
await solved(board);
const dragging = await longestBlock(page, async () => {
  for (const row of [500, 1500, 2500]) {
    await board.drag(
      ...Array.from({ length: 20 }, (_, step) => [row + 20 * step, 200 + 150 * step]),
    );
    await solved(board);
  }
});
report("Longest block, dragging walls on 4096 × 4096", MAX_BLOCK_MS, dragging);

await board.setInput(wallBreaker());
report(
  "Longest block, solving `boj-14442` at 1000 × 1000, K = 10",
  MAX_BLOCK_MS,
  await longestBlock(page, () => solved(board)),
);

printTable(
  "The page in Chromium, in ms",
  ["Work", "Wall", "Main-thread CPU", "Target", "Verdict on wall"],
  rows,
);
const bytes = traceBytesPerCell(1000);
printTable(
  "The trace, in bytes a cell",
  ["Maze", "Bytes", "Target", "Verdict"],
  [["Open 1000 × 1000", bytes.toFixed(1), MAX_TRACE_BYTES, verdict(bytes <= MAX_TRACE_BYTES)]],
);
await browser.close();
await server.close();
