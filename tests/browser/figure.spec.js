// The attributes and members that make an embed a figure.

import { boardIn, embed, expect, FIFTEEN, MAZE, PUZZLE, SHORTCUT, test } from "./blog.js";
import { open } from "./helpers.js";
import { HARDEST_PUZZLE, openMaze, seeded, UNSOLVABLE_PUZZLE } from "./inputs.js";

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

const set = (board, name, value) =>
  board.element.evaluate((it, [name, value]) => it.setAttribute(name, value), [name, value]);
const setStep = (board, step) =>
  board.element.evaluate((it, step) => {
    it.step = step;
  }, step);
const stepOf = (board) => board.element.evaluate(({ step }) => step);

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
    await set(board, "show", part);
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
  await set(board, "beside", "marks-on-dequeue");
  await expect(board.element.locator(".caption b")).toHaveText(["BFS", /^Marking/]);
  await board.element.evaluate((it) => it.removeAttribute("beside"));
  await expect(board.element.getByRole("application")).toHaveCount(1);
  await set(board, "beside", "blank-wraps");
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
  await set(board, "highlight", "9,9 -1,0 nonsense");
  expect(await board.picture()).toBe(plain);
  await set(board, "highlight", "1,1 2, 4");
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
  expect(await stepOf(board)).toBe(17);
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
  await expect(board.timeline).toHaveValue(String(await stepOf(board)));
});

test("`step` may be set before the script, and off screen", async ({ page, post }) => {
  const early = `<script>document.querySelector("bfs-playground").step = 2</script>`;
  const board = await post(`<div style="height: 3000px"></div>${embed("", PUZZLE)}${early}`);
  await expect(board.stage).toBeAttached();
  expect(await stepOf(board)).toBe(2);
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
  test.slow();
  const size = 'controls="full" style="width: 620px"';
  const board = await post(embed(size) + embed(size));
  const copy = boardIn(page, 1);
  const random = seeded(3);
  const pick = (list) => list[random(list.length)];
  const press = (name) => board.button(name).dispatchEvent("click");
  const pressIfThere = async (name) => (await board.button(name).isVisible()) && press(name);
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
  const actions = [
    () => set(board, "beside", pick(["dfs", "astar", "counts-cells", "uses-stack", ""])),
    () => pressIfThere(pick(["Solution", "Search"])),
    () => pressIfThere(/^Watch BFS try/).then(() => board.element.evaluate((it) => it.pause())),
    () => press("Step forward"),
    () => press("Step back"),
    () => setStep(board, random(6)),
  ];
  await board.result();
  await board.setPace("Step by", "check");
  for (const input of [MAZE, PUZZLE, "1 2/0 3", "2 1/3 0", FIFTEEN]) {
    await board.element.evaluate((it) => it.removeAttribute("beside"));
    await board.setInput(input);
    for (let round = 0; round < 3; round++) {
      await seen(board);
      for (let count = 0; count < 3; count++) await pick(actions)();
      await set(copy, "scene", await board.link());
      expect(await seen(copy), `${input}, round ${round}`).toEqual(await seen(board));
    }
  }
});

test("a link keeps a puzzle's move, and an unsolvable one's search", async ({ page, board }) => {
  await board.setInput(HARDEST_PUZZLE);
  await board.result();
  await board.timeline.fill("12");
  const atMove = await board.link();
  await board.setInput(UNSOLVABLE_PUZZLE);
  await board.button(/^Watch BFS try/).click();
  await expect(board.timeline).toHaveAttribute("max", "181440");
  await board.timeline.fill("500");
  const exhaustive = await board.link();
  for (const [link, place] of [
    [atMove, "12 of 31"],
    [exhaustive, "500 of 181,440"],
  ]) {
    await page.goto("about:blank");
    const { timeline } = await open(page, `/dist/embed.html${link}`);
    await expect(timeline).toHaveAttribute("aria-valuetext", `Step ${place}`);
  }
});
