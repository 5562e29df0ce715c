// Timing a page's main thread in Chromium, with real mouse input.

import { setTimeout } from "node:timers/promises";
import { gridText, seeded } from "../../tests/browser/inputs.js";
import { median } from "../measure.mjs";

const ROUNDS = 21;
export const FRAME_MS = 1000 / 60;

const random = seeded(1);

/**
 * A fifth is wall, and the rim is open, so that every edit is searched to the far corner.
 * @param {number} side
 */
export function scatteredMaze(side) {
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
 * @param {import("../../tests/browser/helpers.js").Board} board
 * @param {(round: number) => Promise<{ x: number, y: number }> | { x: number, y: number }} pointOf
 * @param {"path" | "trace" | "step"} goal
 */
export async function timeClicks(board, pointOf, goal) {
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
export async function longestBlock(page, work) {
  const events = await mainThreadEvents(page, work);
  return ["dur", "tdur"].map(
    (clock) => events.reduce((most, event) => Math.max(most, event[clock] ?? 0), 0) / 1000,
  );
}

/**
 * A cell away from the rim, as a point to click.
 * @param {import("../../tests/browser/helpers.js").Board} board
 * @param {number} side
 */
export async function innerCell(board, side) {
  const inner = () => Math.floor(side / 10) + random(side * 0.8);
  return (await board.points([inner(), inner()]))[0];
}

/** Waits for the result, however long it takes. @param {import("../../tests/browser/helpers.js").Board} board */
export async function solved(board) {
  const hasResult = () => document.querySelector("bfs-playground").result;
  await board.page.waitForFunction(hasResult, null, { polling: 100, timeout: 0 });
  await board.painted();
}
