// The boards of a page share one budget for work and memory.

import { boardIn, embed, expect, FIFTEEN, GAP, test } from "./blog.js";
import { gridText, monkeyWalk, openMaze, solve } from "./inputs.js";

/** Waits for its trace. */
async function visit(board) {
  await board.element.scrollIntoViewIfNeeded();
  await expect.poll(() => board.step()).toBeGreaterThan(0);
}

test("a small board with many states waits until it is seen", async ({ page, post }) => {
  await (await post(embed() + GAP + embed('rules="boj-1600"', monkeyWalk(20)))).result();
  const monkey = boardIn(page, 1);
  expect(await monkey.element.evaluate(({ result }) => result)).toBeNull();
  await monkey.element.scrollIntoViewIfNeeded();
  await expect(monkey.answer).toContainText("No path");
});

test("boards on screen are set up first, and not all in one task", async ({ page, post }) => {
  await page.addInitScript(() => {
    window.solved = [];
    let task = 0;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => solved.length < 51 && port2.postMessage(task++);
    port2.postMessage(0);
    addEventListener("bfs-solve", ({ target }) => solved.push({ id: target.id, task }));
  });
  await post(GAP + embed().repeat(50) + embed('id="seen" style="position: fixed; top: 0"'));
  await page.waitForFunction(() => solved.length === 51);
  const solved = await page.evaluate(() => window.solved);
  expect(solved[0].id).toBe("seen");
  expect(solved.at(-1).task).toBeGreaterThan(solved[0].task);
});

test("a board that leaves the screen ends its worker", async ({ page, post }) => {
  const puzzle = await post(embed("", FIFTEEN) + GAP);
  await puzzle.result();
  expect(page.workers()).toHaveLength(1);
  await page.evaluate(() => scrollTo(0, 2500));
  await expect.poll(() => page.workers()).toEqual([]);
  expect((await puzzle.result()).answer).toBe(12);
});

test("the oldest traces are given back, and recorded again unannounced", async ({ page, post }) => {
  await page.addInitScript(() => {
    window.solves = 0;
    addEventListener("bfs-solve", () => solves++);
  });
  const first = await post((embed("", openMaze(900)) + GAP).repeat(3));
  for (const index of [0, 1, 2]) await visit(boardIn(page, index));
  await expect.poll(() => first.step()).toBe(0);
  expect(await boardIn(page, 1).step()).toBe(900 * 900);
  expect(await first.element.evaluate(({ result }) => result.answer)).toBe(1799);
  await visit(first);
  expect(await page.evaluate(() => solves)).toBe(3);
});

test("a result that was given back is there for a script that asks", async ({ page, post }) => {
  const text = gridText("1400 1400", 1400, 1400, (row, col) => (row + col ? "1 " : "2 "));
  const first = await post((embed('rules="boj-14940"', text) + GAP).repeat(2));
  for (const index of [0, 1]) await visit(boardIn(page, index));
  await expect.poll(() => first.step()).toBe(0);
  const lengths = await first.element.evaluate(async (element) => [
    element.result.output.length,
    (await element.ready).output.length,
  ]);
  expect(lengths).toEqual(Array(2).fill(solve(text, { rules: "boj-14940" }).output.length));
});

test("huge searches run one at a time", async ({ page, post }) => {
  const huge = embed('rules="boj-1600" style="height: 300px"', monkeyWalk(6700));
  const first = await post(huge.repeat(2));
  const cancel = (board) => board.element.getByRole("button", { name: "Cancel" });
  await expect(cancel(boardIn(page, 1))).toBeVisible();
  await expect.poll(() => page.workers()).toHaveLength(1);
  const [worker] = page.workers();
  await cancel(first).click();
  await expect.poll(() => page.workers().map((it) => it === worker)).toEqual([false]);
});

test("the full page does not start last visit's huge search by itself", async ({ page, board }) => {
  await board.setInputUnder("boj-1600", monkeyWalk(6700));
  await expect(board.element.getByRole("button", { name: "Cancel" })).toBeVisible();
  await page.reload();
  const solveButton = board.element.getByRole("button", { name: "Solve", exact: true });
  await expect(solveButton).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);
  await solveButton.click();
  await expect.poll(() => page.workers()).toHaveLength(1);
});
