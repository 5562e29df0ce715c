// How soon the page answers a reader, in Chromium, with real mouse input.

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { initSync, read, Search } from "../build/core.js";
import config from "../playwright.config.js";
import { open, serve } from "../tests/browser/helpers.js";
import { gridText, openMaze, seeded, wallBreaker } from "../tests/browser/inputs.js";
import { median, printTable, verdict } from "./measure.mjs";

const ROUNDS = 21;
const FRAME_MS = 1000 / 60;
const MAX_TRACE_BYTES = 32;
/** Input that waits longer than this is felt as a freeze. */
const MAX_BLOCK_MS = 100;

const random = seeded(1);

/**
 * A fifth is wall, and the rim is open, so that every edit is searched to the far corner.
 * @param {number} side
 */
function scatteredMaze(side) {
  const isOpen = (row, col) => row % (side - 1) === 0 || col % (side - 1) === 0 || random(5) > 0;
  return gridText(`${side} ${side}`, side, side, (row, col) => Number(isOpen(row, col)));
}

/**
 * In the page: stamps the next press, and the painting of the first frame that shows `goal`.
 * @param {HTMLElement} element
 * @param {"path" | "trace" | "step"} goal
 */
function stampNextPress(element, goal) {
  const next = (type) =>
    new Promise((resolve) => addEventListener(type, resolve, { once: true, capture: true }));
  const afterPaint = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
  const timeline = element.shadowRoot.querySelector(".timeline input");
  const traced = () =>
    timeline.max > 0 ||
    new Promise((resolve) =>
      new MutationObserver(resolve).observe(timeline, { attributeFilter: ["max"] }),
    ).then(afterPaint);
  next("pointerdown").then(() => console.timeStamp("press"));
  window.shown = next(goal === "step" ? "input" : "bfs-solve").then(async () => {
    await new Promise(requestAnimationFrame).then(afterPaint);
    if (goal === "trace") await traced();
    console.timeStamp("paint");
    await traced();
  });
}

/**
 * What Chromium records of the page's main thread during `work`, with times in microseconds.
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} work
 */
async function mainThreadEvents(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "toplevel"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frame = traceEvents.find(({ name }) => name === "FireAnimationFrame");
  return traceEvents.filter(({ pid, tid }) => pid === frame.pid && tid === frame.tid);
}

/**
 * The median wall and CPU time that a click takes to show `goal`: a path, a trace or a step.
 * @param {import("../tests/browser/helpers.js").Board} board
 * @param {(round: number) => Promise<{ x: number, y: number }> | { x: number, y: number }} pointOf
 * @param {"path" | "trace" | "step"} goal
 */
async function timeClicks(board, pointOf, goal) {
  const { page } = board;
  const events = await mainThreadEvents(page, async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const { x, y } = await pointOf(round);
      await page.mouse.move(x, y);
      await board.element.evaluate(stampNextPress, goal);
      await board.painted();
      // A reader's presses fall anywhere within a frame, and not always just after one.
      await setTimeout((FRAME_MS * (round + 0.5)) / ROUNDS);
      await page.mouse.down();
      await page.evaluate(() => window.shown);
      await page.mouse.up();
    }
  });
  const [presses, paints] = ["press", "paint"].map((stamp) =>
    events.filter(({ args }) => args.data?.message === stamp),
  );
  return ["ts", "tts"].map(
    (clock) => median(paints.map((paint, round) => paint[clock] - presses[round][clock])) / 1000,
  );
}

/**
 * The wall and CPU time of the longest task during `work`, for which input has to wait.
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} work
 */
async function longestBlock(page, work) {
  const events = await mainThreadEvents(page, work);
  return ["dur", "tdur"].map(
    (clock) => events.reduce((most, event) => Math.max(most, event[clock] ?? 0), 0) / 1000,
  );
}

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
const solved = async () => {
  await page.waitForFunction(() => document.querySelector("bfs-playground").result, null, {
    polling: 100,
    timeout: 0,
  });
  await board.painted();
};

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
  await solved();
  const inner = () => Math.floor(side / 10) + random(side * 0.8);
  const cell = async () => (await board.points([inner(), inner()]))[0];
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
await solved();
const dragging = await longestBlock(page, async () => {
  for (const row of [500, 1500, 2500]) {
    await board.drag(
      ...Array.from({ length: 20 }, (_, step) => [row + 20 * step, 200 + 150 * step]),
    );
    await solved();
  }
});
report("Longest block, dragging walls on 4096 × 4096", MAX_BLOCK_MS, dragging);

await board.setInput(wallBreaker());
report(
  "Longest block, solving `boj-14442` at 1000 × 1000, K = 10",
  MAX_BLOCK_MS,
  await longestBlock(page, solved),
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
