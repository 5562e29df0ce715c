// The attributes and members that make an embed a figure.

import { boardIn, embed, expect, FIFTEEN, GAP, MAZE, PUZZLE, SHORTCUT, test } from "./blog.js";
import { open } from "./helpers.js";
import { openMaze } from "./inputs.js";

const PARTS = {
  answer: ".number",
  rules: ".answer .note",
  board: "[role=application]",
  queue: ".queue",
  code: "pre.code",
  tree: ".tree",
  legend: ".legend",
  timeline: "[type=range]",
  sentence: ".narration",
};

async function partsOf(board) {
  await board.result();
  await board.painted();
  const names = [];
  for (const [name, selector] of Object.entries(PARTS))
    if (await board.element.locator(`${selector}:visible`).count()) names.push(name);
  return names.join(" ");
}

const setStep = (board, step) =>
  board.element.evaluate((it, step) => {
    it.step = step;
  }, step);

/** Every text that is drawn on a canvas from here on goes into `window.drawn`. */
function recordTexts() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.drawn = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.drawn.push(text);
    fillText.call(this, text, ...rest);
  };
}

test("without `show`, an embed has the parts of the first release", async ({ page, post }) => {
  const player = await post(embed() + embed('controls="none"') + embed('show="nothing known"'));
  expect(await partsOf(player)).toBe("answer rules board legend timeline sentence");
  const buttons = player.element.getByRole("button");
  expect(await buttons.evaluateAll((all) => all.map((it) => it.ariaLabel))).toEqual([
    "Play",
    "Step back",
    "Step forward",
    "Reset",
    "All controls",
  ]);
  expect(await partsOf(boardIn(page, 1))).toBe("answer rules board");
  expect(await partsOf(boardIn(page, 2))).toBe(await partsOf(player));
});

test("each part can be shown alone, with no buttons but its own", async ({ post }) => {
  const board = await post(embed('show="queue"', PUZZLE));
  for (const part of Object.keys(PARTS)) {
    await board.setAttribute("show", part);
    expect(await partsOf(board)).toBe(part);
    await expect(board.element.getByRole("button")).toHaveCount(part === "timeline" ? 3 : 0);
  }
});

test("the board alone has no distances until it is given a step", async ({ page, post }) => {
  await page.addInitScript(recordTexts);
  const board = await post(embed('show="board legend"'));
  await board.result();
  await board.painted();
  const largest = () => page.evaluate(() => Math.max(...window.drawn));
  expect(await largest(), "only the columns' numbers").toBe(5);
  await expect(board.element.getByRole("listitem")).toHaveText(["Start", "Goal", "Wall"]);
  await setStep(board, 99);
  await expect.poll(largest).toBe(15);
});

test("an edited figure can be reset", async ({ post }) => {
  const board = await post(embed('show="answer board"'));
  await board.result();
  await board.click(SHORTCUT);
  await expect(board.answer).toContainText("9 cells");
  await board.button("Reset").click();
  await expect(board.answer).toContainText("15 cells");
  await expect(board.button("Reset")).toBeHidden();
});

test("the code stands beside the board, or under it on a phone, with its whole loop", async ({
  page,
  post,
}) => {
  const board = await post(embed('show="board code" steps="3"'));
  const code = board.element.locator("pre.code");
  await expect(code).toContainText(/^queue = deque[\s\S]*return -1\s*$/);
  for (const [width, isBeside] of [
    [720, true],
    [360, false],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await board.painted();
    const [stage, text] = [await board.stage.boundingBox(), await code.boundingBox()];
    expect(text.x >= stage.x + stage.width).toBe(isBeside);
    expect(await code.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  }
});

test("`beside` names both searches, and gives each its own queue", async ({ post }) => {
  const board = await post(embed('beside="dfs" show="board queue" steps="4"', openMaze(5)));
  await expect(board.element.locator(".caption b")).toHaveText(["BFS", "DFS"]);
  await expect(board.element.getByRole("list", { name: /in the queue/ })).toBeVisible();
  await expect(board.element.getByRole("list", { name: /in the stack/ })).toBeVisible();
  await board.setAttribute("beside", "marks-on-dequeue");
  await expect(board.element.locator(".caption b")).toHaveText(["BFS", /^Marking/]);
  await board.element.evaluate((it) => it.removeAttribute("beside"));
  await expect(board.element.getByRole("application")).toHaveCount(1);
  await board.setAttribute("beside", "blank-wraps");
  await expect(board.element.getByRole("alert")).toContainText(
    /beside="blank-wraps" does not apply/i,
  );
});

test("`origin` changes what a reader sees, and nothing that a program does", async ({
  page,
  post,
}) => {
  await page.addInitScript(recordTexts);
  const board = await post(embed('origin="1" show="board queue sentence" steps="1" goal="3,0"'));
  await expect(board.sentences).toContainText("Took (1, 1)");
  await expect(board.queue).toHaveText(["(2, 1) 2"]);
  const drawn = await page.evaluate(() => window.drawn);
  expect([drawn.includes("0"), drawn.includes("6")]).toEqual([false, true]);
  expect((await board.result()).path).toEqual([0, 6, 12, 18]);
});

test("`highlight` rings the cells that it names, and no others", async ({ post }) => {
  const board = await post(embed('show="board" style="--bfs-hazard: rgb(1, 2, 3)"'));
  await board.result();
  const plain = await board.picture();
  await board.setAttribute("highlight", "9,9 -1,0 nonsense");
  expect(await board.picture()).toBe(plain);
  await board.setAttribute("highlight", "1,1 2, 4");
  const isRinged = async (cell) => (await board.colour(cell, [0.5, 0])) === "1,2,3";
  expect([await isRinged([1, 1]), await isRinged([2, 4]), await isRinged([1, 3])]).toEqual([
    true,
    true,
    false,
  ]);
});

test("`step` is read and set, `play` and `pause` act, and `bfs-step` tells", async ({
  page,
  post,
}) => {
  const board = await post(embed());
  await board.result();
  expect(await board.step()).toBe(17);
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("bfs-step", ({ detail }) => window.heard.push(detail));
  });
  for (const step of [5, 5, -1, 1e12]) await setStep(board, step);
  await board.button("Step back").click();
  expect(await page.evaluate(() => window.heard.splice(0))).toEqual([5, 0, 17, 16]);

  await setStep(board, 2);
  await board.element.evaluate((it) => it.play());
  await expect.poll(() => page.evaluate(() => window.heard.slice(0, 3))).toEqual([2, 3, 4]);
  await board.element.evaluate((it) => it.pause());
  await expect(board.button("Play")).toBeVisible();
  await expect(board.timeline).toHaveValue(String(await board.step()));
});

test("`step` may be set before the script, and off screen", async ({ page, post }) => {
  const early = `<script>document.querySelector("bfs-playground").step = 2</script>`;
  const board = await post(GAP + embed("", PUZZLE) + early);
  await expect(board.stage).toBeAttached();
  expect(await board.step()).toBe(2);
  await board.element.scrollIntoViewIfNeeded();
  await expect(board.sentences).toContainText("Took board 130425786");
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("the iframe takes a figure's attributes, and its step", async ({ page }) => {
  const query = new URLSearchParams({
    input: MAZE,
    show: "board queue",
    beside: "dfs",
    origin: 1,
    highlight: "1,1",
    step: 1,
  });
  const board = await open(page, `/dist/embed.html?${query}`);
  expect(await partsOf(board)).toBe("board queue");
  await expect(board.queue).toHaveText(["(2, 1) 2", "(2, 1) 2"]);
  await expect(board.element).toHaveAttribute("highlight", "1,1");
});

test("`link` gives what is seen, and `scene` restores it", async ({ page, post }) => {
  const size = 'controls="full" style="width: 620px"';
  const board = await post(embed(size) + embed(size));
  const copy = boardIn(page, 1);
  const press = (name) => () => board.button(name).dispatchEvent("click");
  const beside = (id) => () => board.setAttribute("beside", id);
  const [forward, back] = [press("Step forward"), press("Step back")];
  const pause = () => board.element.evaluate((it) => it.pause());
  const seen = async (shown) => {
    const { element, timeline } = shown;
    await element.scrollIntoViewIfNeeded();
    await shown.painted();
    await expect(element.getByText("Solving…").filter({ visible: true })).toHaveCount(0);
    await shown.painted();
    const pictures = element
      .locator(".stage canvas")
      .evaluateAll((all) => all.map((it) => it.toDataURL()));
    return {
      pictures: await pictures,
      at: await timeline.getAttribute("aria-valuetext"),
      queue: await shown.queue.allTextContents(),
    };
  };
  await board.result();
  await board.setPace("Step by", "check");
  for (const [input, ...actions] of [
    [MAZE, beside("uses-stack"), () => setStep(board, 3), forward, forward, back],
    [PUZZLE, press("Search"), () => setStep(board, 2), forward],
    [PUZZLE, beside("astar"), press("Solution"), forward],
    ["1 2/0 3", beside("dfs"), back],
    ["2 1/3 0", press(/^Watch BFS try/), pause, forward],
    [FIFTEEN, beside("counts-cells"), forward],
  ]) {
    await board.element.evaluate((it) => it.removeAttribute("beside"));
    await board.setInput(input);
    await seen(board);
    for (const action of actions) await action();
    await copy.setAttribute("scene", await board.link());
    expect(await seen(copy), input).toEqual(await seen(board));
  }
});
