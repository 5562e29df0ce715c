// An embed is a good guest: it costs nothing unseen, and never moves or traps the reader.

import { boardIn, embed, expect, FIFTEEN, GAP, MAZE, PUZZLE, SHORTCUT, test } from "./blog.js";
import { PHONE } from "./helpers.js";

const HARD_PUZZLE = "8 6 7\n2 5 4\n3 0 1";

/** Counts, in `window.tally`, what the script asks of the browser. */
function keepTally() {
  const tally = { frames: 0, instances: 0 };
  window.tally = tally;
  const [{ instantiate }, requestFrame] = [WebAssembly, requestAnimationFrame];
  window.uncountedFrame = () => new Promise(requestFrame);
  window.requestAnimationFrame = (callback) => {
    tally.frames++;
    return requestFrame(callback);
  };
  WebAssembly.instantiate = async (...args) => {
    tally.instances++;
    const instance = await instantiate(...args);
    window.memory = instance.exports.memory;
    return instance;
  };
}

/** How many frames the script asks for while ten go by. */
const framesAsked = (page) =>
  page.evaluate(async () => {
    const before = tally.frames;
    for (let frame = 0; frame < 10; frame++) await uncountedFrame();
    return tally.frames - before;
  });

const scrolled = (page) => page.evaluate(() => scrollY);

test.beforeEach(({ page }) => page.addInitScript(keepTally));

test("twenty are independent, and share one wasm instance", async ({ page, post }) => {
  await (await post(embed().repeat(20))).result();
  await boardIn(page, 7).click(SHORTCUT);
  const answers = await page
    .locator("bfs-playground")
    .evaluateAll((all) => all.map(({ result }) => result.answer));
  expect(answers).toEqual(Array(20).fill(15).with(7, 9));
  expect(await page.evaluate(() => tally.instances)).toBe(1);
});

test("off screen it neither plays nor searches", async ({ page, post }) => {
  const player = await post(GAP + embed("autoplay loop") + embed("", FIFTEEN));
  const puzzle = boardIn(page, 1);
  await player.result();
  expect(await framesAsked(page)).toBe(0);
  expect(await puzzle.element.evaluate(({ result }) => result)).toBeNull();
  expect(page.workers()).toEqual([]);

  await puzzle.element.scrollIntoViewIfNeeded();
  expect((await puzzle.result()).answer).toBe(12);
  await player.element.scrollIntoViewIfNeeded();
  await expect.poll(() => framesAsked(page)).toBeGreaterThan(1);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => framesAsked(page)).toBe(0);
});

test("a script that awaits `ready` gets its answer off screen too", async ({ post }) => {
  const { element } = await post(GAP + embed("", FIFTEEN));
  expect(await element.evaluate(async (it) => (await it.ready).answer)).toBe(12);
});

test("removing it ends its worker, frees its wasm memory and lets it be collected", async ({
  page,
  post,
}) => {
  const board = await post(embed("", FIFTEEN));
  await board.result();
  expect(page.workers()).toHaveLength(1);
  await page.evaluate(() => document.querySelector("bfs-playground").remove());
  await expect.poll(() => page.workers()).toEqual([]);

  const sizes = await page.evaluate(
    async (input) => {
      // They are kept alive meanwhile, so that no finaliser can do the freeing.
      const [sizes, kept] = [[], []];
      for (let round = 0; round < 12; round++) {
        const element = Object.assign(document.createElement("bfs-playground"), { input });
        await document.body.appendChild(element).ready;
        element.remove();
        kept.push(element);
        await new Promise((resolve) => setTimeout(resolve));
        sizes.push(memory.buffer.byteLength);
      }
      window.removed = kept.map((element) => new WeakRef(element));
      return sizes;
    },
    `100 100\n${`${"1".repeat(100)}\n`.repeat(100)}`,
  );
  expect(sizes.at(-1)).toBe(sizes[2]);
  const survivors = async () => {
    await page.requestGC();
    return page.evaluate(() => removed.filter((it) => it.deref()).length);
  };
  await expect.poll(survivors).toBe(0);
});

for (const width of [360, 700]) {
  test(`once drawn, it keeps its height at ${width} px`, async ({ page, post }) => {
    await page.setViewportSize({ width, height: 800 });
    const texts = [MAZE, PUZZLE, HARD_PUZZLE, FIFTEEN, "1 2 3\n4 5 6\n8 7 0"];
    const maze = await post(GAP + texts.map((text) => embed("", text)).join(""));
    await expect(page.getByRole("application")).toHaveCount(texts.length);
    await page.locator("bfs-playground").evaluateAll((all) => {
      window.heights = all.map((element) => {
        const seen = new Set([element.offsetHeight]);
        new ResizeObserver(() => seen.add(element.offsetHeight)).observe(element);
        return seen;
      });
    });
    for (const [index] of texts.entries()) {
      const board = boardIn(page, index);
      await board.element.scrollIntoViewIfNeeded();
      await board.result();
      await board.button("Step forward").click({ force: true });
      await board.click([1, 1]);
      await board.result();
    }
    await maze.click([1, 0]);
    await expect(maze.answer).toContainText("No path");
    await maze.painted();
    const changed = await page.evaluate(() => heights.map((seen) => [...seen].slice(1)));
    expect(changed).toEqual(texts.map(() => []));
  });
}

for (const controls of ["player", "full"]) {
  test(`the wheel and the keys scroll the article past controls=${controls}`, async ({
    page,
    post,
  }) => {
    const board = await post(embed(`controls="${controls}"`) + GAP);
    await board.result();
    await board.hover([1, 1]);
    await page.mouse.wheel(0, 60);
    await expect.poll(() => scrolled(page)).toBe(60);
    await page.keyboard.press("ArrowDown");
    await expect.poll(() => scrolled(page)).toBeGreaterThan(60);
    await board.stage.focus();
    await page.keyboard.press("Tab");
    await expect(board.stage).not.toBeFocused();
    expect((await board.input()).trim()).toBe(MAZE);
  });

  test.describe(() => {
    test.use(PHONE);

    test(`a swipe scrolls past controls=${controls} until Draw is on`, async ({ page, post }) => {
      const board = await post(embed(`controls="${controls}"`) + GAP);
      await board.result();
      await board.tap(SHORTCUT);
      await expect(board.answer).toContainText(/^9/);
      const tapped = await board.input();

      await board.swipe([3, 4], [2, 4], [1, 4], [0, 4]);
      await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
      expect(await board.input()).toBe(tapped);

      // Afresh, since the browser takes a tap soon after a fling for stopping it.
      await post(embed(`controls="${controls}"`) + GAP);
      await board.button("Draw").tap();
      await expect(board.button("Draw")).toHaveAttribute("aria-pressed", "true");
      await board.swipe([3, 4], [2, 4], [0, 4]);
      await expect(board.answer).toContainText("No path");
      expect(await scrolled(page)).toBe(0);
    });
  });
}
