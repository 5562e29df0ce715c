// How soon the page finds and shrinks a wrong answer in Python, once Python has loaded.

import { loadavg } from "node:os";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { open, serve } from "../tests/browser/helpers.js";
import { MAZE_PY, MyCode, STACK_PY } from "../tests/browser/my-code.js";
import { median, printTable, verdict } from "./measure.mjs";

const ROUNDS = 5;
const TARGET_MS = 2000;

/** Wrong answers to boj-2178. */
const PROGRAMS = {
  "A stack for a queue": STACK_PY,
  "Moves counted for cells": MAZE_PY.replace("[m - 1])", "[m - 1] - 1)"),
  "No move up": MAZE_PY.replace(", (-1, 0))", ")"),
  "No move left": MAZE_PY.replace(" (0, -1),", ""),
  "Negative indices wrap": MAZE_PY.replace(
    "0 <= nr < n and 0 <= nc < m",
    "-n <= nr < n and -m <= nc < m",
  ),
};

/**
 * In the page: the time from a press of the button to the next verdict.
 * @param {HTMLButtonElement} button
 */
function timeCheck(button) {
  const root = button.getRootNode();
  const shown = () => root.querySelector(".verdict h2");
  const [old, began] = [shown(), performance.now()];
  button.click();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!shown() || shown() === old) return;
      observer.disconnect();
      resolve([shown().textContent, performance.now() - began]);
    });
    observer.observe(root, { childList: true, subtree: true });
  });
}

const server = await serve();
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
const board = await open(page, `${server.origin}/index.html`);
await board.pick("boj 2178");
const tab = await MyCode.open(board);

/** @param {string} source */
async function time(source) {
  await tab.editor.fill(source);
  const [found, ms] = await tab.button("Check my code").evaluate(timeCheck);
  if (found !== "Wrong answer") throw new Error(`${found}:\n${source}`);
  return ms;
}

const rows = [
  ["The first check, with Python's start", (await time("print(0)")).toFixed(0), "", "", ""],
];
for (const [name, source] of Object.entries(PROGRAMS)) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await time(source));
  const size = (await tab.evidence("Input")).split("\n")[0].replace(" ", " × ");
  rows.push([name, median(times).toFixed(0), size, TARGET_MS, verdict(median(times) <= TARGET_MS)]);
}
printTable(
  `From the press to the shrunk input, in ms, at a load average of ${loadavg()[0].toFixed(1)}`,
  ["Program", "Wall", "Shrunk to", "Target", "Verdict"],
  rows,
);
await browser.close();
await server.close();
