// What a post full of boards costs its reader, in Chromium.

import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { share } from "../tests/browser/blog.js";
import { open } from "../tests/browser/helpers.js";
import { median, printTable, verdict } from "./measure.mjs";
import { servePosts } from "./page/posts.mjs";
import { innerCell, longestBlock, scatteredMaze, solved, timeClicks } from "./page/timing.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(page: Page, origin: string) => Promise<any>} Measure */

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
    return root?.querySelector(".stage canvas")?.style.width && /moves/.test(root.textContent);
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

/** What Share gives for the page's first board. @param {Page} page @param {string} origin */
async function firstSnippet(page, origin) {
  const dialog = await share(await open(page, `${origin}/index.html`));
  await dialog.press("Script");
  await dialog.preview.evaluate((element) => element.ready);
  return dialog.snippet("Script");
}

/** Opens a post on a slow phone's line and processor. @param {Page} page @param {string} address */
async function openSlowly(page, address) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(firstPaint);
  await page.goto(address);
}

/** @param {string} post @returns {Measure} */
const timeToLive = (post) => async (page, origin) => {
  await openSlowly(page, `${origin}/${post}`);
  return page.evaluate(() => window.firstBoard);
};

/** All but the post itself, in KB. @param {string} post @returns {Measure} */
const downloaded = (post) => async (page, origin) => {
  await openSlowly(page, `${origin}/${post}`);
  await setTimeout(SETTLE_MS / 2);
  const sizes = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((it) => it.transferSize),
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
};

/** @param {number} width @returns {Measure} */
const layoutShift = (width) => async (page, origin) => {
  await page.setViewportSize({ width, height: 844 });
  await timeToLive("figure")(page, origin);
  await setTimeout(500);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
};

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

/** @type {{ name: string, unit: string, measure: Measure, against?: Measure, rounds: number, target?: number }[]} */
const WORK = [
  {
    name: "Downloaded while no figure is near the screen",
    unit: "KB",
    measure: downloaded("far"),
    rounds: 1,
    target: 10,
  },
  {
    name: "Downloaded for a live figure",
    unit: "KB",
    measure: downloaded("figure"),
    rounds: 1,
    target: 250,
  },
  {
    name: "Time to the live figure, against `bfs-playground.js`",
    unit: "×",
    measure: timeToLive("figure"),
    against: timeToLive("whole"),
    rounds: 7,
    target: 0.8,
  },
  { name: "Layout shift at 390 px", unit: "", measure: layoutShift(390), rounds: 3, target: 0.05 },
  {
    name: "Layout shift at 1280 px",
    unit: "",
    measure: layoutShift(1280),
    rounds: 3,
    target: 0.05,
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

/** Each measurement has a browser of its own, so that nothing is cached and no peak is inherited. @param {Measure} measure @param {string} origin */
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
const snippet = await inFreshBrowser(firstSnippet, server.origin);
server.addFigure(snippet.slice(snippet.indexOf("<div>")));
const rows = [
  [
    "The snippet's length",
    `${snippet.length} characters`,
    "10000",
    verdict(snippet.length <= 10_000),
  ],
];
for (const { name, unit, measure, against, rounds, target } of WORK) {
  if (!name.includes(process.env.ONLY ?? "")) continue;
  if (unit === "MB" && !existsSync("/proc/self/status")) {
    console.log(`Skipped "${name}": peak memory is read from /proc.`);
    continue;
  }
  const [samples, peers] = [[], []];
  while (samples.length < rounds) {
    samples.push(await inFreshBrowser(measure, server.origin));
    peers.push(against ? await inFreshBrowser(against, server.origin) : 1);
  }
  const figure = median(samples) / median(peers);
  const times = against
    ? ` (${Math.round(median(samples))} ms against ${Math.round(median(peers))})`
    : "";
  const goal = target ? [`${target} ${unit}`, verdict(figure <= target)] : ["", ""];
  rows.push([name, `${Number(figure.toPrecision(3))} ${unit}${times}`, ...goal]);
}
server.close();
printTable("A post in Chromium", ["Work", "Figure", "Target", ""], rows);
