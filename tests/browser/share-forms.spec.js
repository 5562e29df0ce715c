// After every kind of edit, each form that Share gives opens on the same scene.

import { readFileSync } from "node:fs";
import {
  boardIn,
  expect,
  expectToWork,
  keep,
  linesOf,
  PUZZLE,
  SHORTCUT,
  share,
  test,
} from "./blog.js";
import { open } from "./helpers.js";

const useTool = async (board, name) => {
  await board.panel("Edit");
  await board.button(name).click();
};
const setNumber = async (board, name, value) => {
  const field = (await board.panel("Edit")).getByLabel(name);
  await field.fill(String(value));
  await field.blur();
};
const choose = async (board, name, value) =>
  (await board.panel("Compare")).getByRole("combobox", { name, exact: true }).selectOption(value);

/** Each is a few kinds of edit, all of which must survive together. */
const EDITS = {
  async "walls, the start, the goal and the step"(board) {
    await board.click(SHORTCUT);
    await board.drag([0, 0], [1, 0]);
    await board.drag([3, 5], [0, 5]);
    await board.timeline.fill("5");
  },
  async "a resized random maze, its moves, its search and its neighbour order"(board) {
    await setNumber(board, "Rows", 13);
    await setNumber(board, "Columns", 17);
    await board.button("Maze with loops").click();
    await board.select("Moves").selectOption("king");
    await choose(board, "Search", "dfs");
    await board.panel("Code");
    await board.setPace("Neighbour order", { index: 2 });
  },
  async "typed text, chosen rules, a budget and an undo"(board) {
    await board.type("4 4 1\n0100\n1110\n1000\n0110");
    await board.pickRules("boj-14442");
    await setNumber(board, "Budget K", 2);
    await board.click([0, 2]);
    await board.click([2, 2]);
    await board.button("Undo").click();
  },
  async "a slide, a swap and a puzzle's own goal"(board) {
    await board.setInput(PUZZLE);
    await board.click([0, 0]);
    for (const tool of ["Swap", "Set the goal"]) {
      await useTool(board, tool);
      await board.click([2, 0]);
      await board.click([2, 1]);
    }
  },
};

async function stateOf(board) {
  await expect(board.answer).toBeVisible();
  const { answer, path, rules } = await board.result();
  return { answer, path, rules, link: await board.link() };
}

for (const [name, edit] of Object.entries(EDITS)) {
  test(name, async ({ board, blog, context }) => {
    const untouched = await board.link();
    await edit(board);
    const expected = await stateOf(board);
    expect(expected.link).not.toBe(untouched);
    expect(expected.path.length).toBeGreaterThan(1);

    const dialog = await share(board);
    await keep(await dialog.save("File", "Save script"), blog);
    const addresses = {
      link: await dialog.snippet("Link"),
      script: blog.publish(await dialog.snippet("Script")).url,
      iframe: blog.publish(await dialog.snippet("iframe")).url,
      markdown: /^\[!\[.+\]\(bfs-playground\.gif\)\]\((.+)\)$/.exec(
        await dialog.snippet("Picture"),
      )[1],
      html: await keep(await dialog.save("File", "Save HTML"), blog),
      "saved script": blog.publish(await dialog.snippet("File")).file,
    };
    // The page remembers its board, which must not be what a link is seen to open.
    await dialog.press("Close");
    await board.setInput("2 2/11/11");
    await board.page.goto("about:blank");

    for (const [form, address] of Object.entries(addresses)) {
      const reader = await context.newPage();
      await reader.goto(address);
      const reopened = boardIn(form === "iframe" ? reader.frameLocator("iframe") : reader);
      expect(await stateOf(reopened), form).toEqual(expected);
      await reader.close();
    }
  });
}

test("a saved file can share again, and its script is the built one", async ({
  board,
  blog,
  page,
}) => {
  const saved = await keep(await (await share(board)).save("File", "Save HTML"), blog);
  const reopened = await open(page, saved);
  await expectToWork(reopened);
  const dialog = await share(reopened);
  const script = await dialog.save("File", "Save script");
  const built = readFileSync(new URL("../../dist/bfs-playground.js", import.meta.url));
  expect(readFileSync(await script.path()).equals(built)).toBe(true);

  const link = await dialog.snippet("Link");
  await page.goto("about:blank");
  expect((await (await open(page, link)).result()).answer).toBe(9);
});

test("the iframe is as high as its board needs", async ({ board, blog, context }) => {
  const reader = await context.newPage();
  const cellSize = async (html, frame) => {
    await reader.goto(blog.publish(`<div style="width: 640px">${html}</div>`).url);
    const { element, answer } = boardIn(frame);
    await expect(answer).toBeVisible();
    return element.evaluate((it) => it.cellRect(0, 0).width);
  };
  for (const text of [await board.input(), PUZZLE, `20 9${"/111111111".repeat(20)}`]) {
    await board.setInput(text);
    const dialog = await share(board);
    const natural = await cellSize(await dialog.snippet("Script"), reader);
    const framed = await cellSize(await dialog.snippet("iframe"), reader.frameLocator("iframe"));
    expect(Math.abs(framed / natural - 1)).toBeLessThan(0.15);
    await dialog.press("Close");
  }
});

test("without wasm, the script and the iframe both show the input", async ({
  board,
  blog,
  context,
}) => {
  const dialog = await share(board);
  const { url } = blog.publish((await dialog.snippet("Script")) + (await dialog.snippet("iframe")));
  const reader = await context.newPage();
  await reader.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await reader.goto(url);
  for (const place of [reader, reader.frameLocator("iframe")]) {
    await expect(place.getByRole("alert")).toContainText("needs WebAssembly");
    expect(await place.locator(".notice pre").textContent()).toBe(await board.input());
  }
});

test("markup in the input stays text in every form", async ({ board, blog, context }) => {
  const text = `// </pre></script><img src=x> "$&" <!-- &lt;\n\nmaps = [[1,1],[0,1]]`;
  await board.type(text);
  await expect(board.answer).toContainText(/^3/);
  const dialog = await share(board);
  const [script, frame] = [await dialog.snippet("Script"), await dialog.snippet("iframe")];
  expect(script, "a blank line would end the HTML in Markdown").not.toMatch(/\n\s*\n/);

  const reader = await context.newPage();
  const saved = await keep(await dialog.save("File", "Save HTML"), blog);
  for (const address of [blog.publish(script + frame).url, saved]) {
    await reader.goto(address);
    await expect(boardIn(reader).answer).toContainText(/^3/);
    const fallback = await reader.locator("bfs-playground > pre").evaluate(linesOf);
    expect(fallback.trimEnd()).toBe(text);
    await expect(reader.locator("img")).toHaveCount(0);
  }
});

test("a board too big for a link is still saved whole", async ({ board, blog, page }) => {
  test.slow();
  await board.element.evaluate((element) => {
    // Noise, which nothing can compress, beside a clear top row.
    const side = 2600;
    const noise = () =>
      crypto
        .getRandomValues(new Uint8Array(side))
        .map((byte) => byte & 1)
        .join("");
    const rows = Array.from({ length: side - 1 }, noise);
    element.setAttribute("goal", "0,5");
    element.input = [`${side} ${side}`, "1".repeat(side), ...rows].join("\n");
  });
  expect((await board.result()).answer).toBe(6);
  expect(await board.link()).toBeNull();

  const dialog = await share(board);
  await expect(dialog.warning).toContainText("too big for a link");
  await expect(dialog.dialog.getByRole("button", { name: "Copy" })).toBeHidden();
  const png = readFileSync(await (await dialog.save("Picture", "Save PNG")).path());
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  const reopened = await open(page, await keep(await dialog.save("File", "Save HTML"), blog));
  expect(await reopened.result()).toMatchObject({ rows: 2600, answer: 6 });
});
