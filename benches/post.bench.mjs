// What a post full of boards costs its reader, in Chromium.

import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { open } from "../tests/browser/helpers.js";
import { median, printTable, verdict } from "./measure.mjs";
import { servePosts } from "./page/posts.mjs";
import { innerCell, longestBlock, scatteredMaze, solved, timeClicks } from "./page/timing.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const SLOW_LINE = {
  offline: false,
  latency: 40,
  downloadThroughput: 9e6 / 8,
  uploadThroughput: 9e6 / 8,
};
const SLOWDOWN = 4;
/** Long enough for a page that works at load to have done so. */
const SETTLE_MS = 8000;

/** In the page: resolves with the time at which the first board has been painted. */
function firstPaint() {
  const isDrawn = () => {
    const root = document.querySelector("bfs-playground")?.shadowRoot;
    return root?.querySelector(".stage canvas")?.style.width && /15/.test(root.textContent);
  };
  window.firstBoard = new Promise((resolve) => {
    const afterPaint = () =>
      scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
    const look = () => (isDrawn() ? afterPaint() : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
}

/** The most memory that the tab's process has held, in MB. @param {Page} page */
async function peakMemory(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peak = ({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1];
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peak)) / 1000;
}

/** @param {Page} page @param {string} origin */
async function firstBoard(page, origin) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(firstPaint);
  await page.goto(`${origin}/six`);
  return page.evaluate(() => window.firstBoard);
}

/** @param {Page} page @param {string} origin */
async function fiftyEmbeds(page, origin) {
  const allSolved = () =>
    [...document.querySelectorAll("bfs-playground")].every((board) =>
      /15/.test(board.shadowRoot?.querySelector(".answer")?.textContent),
    );
  const [wall] = await longestBlock(page, async () => {
    await page.goto(`${origin}/fifty`);
    await page.waitForFunction(allSolved, null, { polling: 200 });
  });
  return wall;
}

/** @param {Page} page @param {string} origin */
async function unseenEmbeds(page, origin) {
  await page.goto(`${origin}/unseen`);
  await setTimeout(SETTLE_MS);
  // This waits for a page that is still busy.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return peakMemory(page);
}

/** The reader stops at each board until its whole search is shown. @param {Page} page @param {string} origin */
async function scrollingPast(page, origin) {
  await page.goto(`${origin}/large`);
  const isTraced = (board) => board.shadowRoot?.querySelector(".timeline input")?.max > 0;
  for (const board of await page.locator("bfs-playground").elementHandles()) {
    await board.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await page.waitForFunction(isTraced, board, { polling: 100 });
  }
  return peakMemory(page);
}

/** @param {Page} page @param {string} origin */
async function editToTrace(page, origin) {
  const board = await open(page, `${origin}/index.html`);
  await board.setInput(scatteredMaze(1000));
  await solved(board);
  const [wall] = await timeClicks(board, () => innerCell(board, 1000), "trace");
  return wall;
}

/** @type {{ name: string, unit: string, measure: typeof firstBoard, rounds: number, target?: number }[]} */
const WORK = [
  {
    name: "First board of six, at 9 Mbit/s and 40 ms, CPU slowed 4×",
    unit: "ms",
    measure: firstBoard,
    rounds: 5,
  },
  {
    name: "50 small embeds, longest task",
    unit: "ms",
    measure: fiftyEmbeds,
    rounds: 3,
    target: 50,
  },
  {
    name: "Twenty unseen `boj-1600` embeds, K = 208, peak memory",
    unit: "MB",
    measure: unseenEmbeds,
    rounds: 1,
    target: 300,
  },
  {
    name: "Scrolling past twenty 1448 × 1448 embeds, peak memory",
    unit: "MB",
    measure: scrollingPast,
    rounds: 1,
    target: 600,
  },
  {
    name: "Edit to the whole shaded trace, 1000 × 1000",
    unit: "ms",
    measure: editToTrace,
    rounds: 1,
  },
];

/** Each measurement has a browser of its own, so that nothing is cached and no peak is inherited. @param {typeof firstBoard} measure @param {string} origin */
async function inFreshBrowser(measure, origin) {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    page.setDefaultTimeout(120_000);
    return await measure(page, origin);
  } finally {
    await browser.close();
  }
}

const server = await servePosts();
const rows = [];
for (const { name, unit, measure, rounds, target } of WORK) {
  if (!name.includes(process.env.ONLY ?? "")) continue;
  if (unit === "MB" && !existsSync("/proc/self/status")) {
    console.log(`Skipped "${name}": peak memory is read from /proc.`);
    continue;
  }
  const samples = [];
  while (samples.length < rounds) samples.push(await inFreshBrowser(measure, server.origin));
  const figure = median(samples);
  const goal = target ? [`${target} ${unit}`, verdict(figure <= target)] : ["", ""];
  rows.push([name, `${Math.round(figure)} ${unit}`, ...goal]);
}
server.close();
printTable("A post in Chromium", ["Work", "Figure", "Target", ""], rows);
