// The figures that an author makes in the dialog: as a snippet, in a frame and as a picture.

import { boardIn, expect, MAZE, PUZZLE, share, test, withoutPicture } from "./blog.js";
import { decodePng, misplaced, savedPngFile } from "./pictures.js";

const PARTS = {
  answer: ".number",
  board: ".stage",
  queue: ".queue",
  code: ".code",
  tree: ".tree",
  legend: ".legend",
  sentence: ".narration",
  timeline: ".timeline",
};

async function partsOf(board) {
  const { element } = board;
  await board.result();
  await board.painted();
  const names = Object.keys(PARTS);
  const shown = await Promise.all(
    names.map((it) => element.locator(PARTS[it]).first().isVisible()),
  );
  return names.filter((_, index) => shown[index]).join(" ");
}

const attributesOf = (element) =>
  element.evaluate(({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );

const FIGURES = [
  ["The problem", MAZE, "board legend"],
  ["With queue", MAZE, "board queue sentence"],
  ["With code", MAZE, "board code"],
  ["Two searches", MAZE, "answer board"],
  ["Search tree", PUZZLE, "tree"],
  ["With queue", "3 19", "board queue sentence"],
];

for (const [preset, text, parts] of FIGURES) {
  test(`${preset}, of ${text.split("\n")[0]}: the preview, the snippet and the PNG agree`, async ({
    board,
    blog,
    browser,
    page,
  }) => {
    await board.setInput(text);
    await board.result();
    const dialog = await share(board);
    await dialog.press("Script");
    await dialog.press(preset);
    const previewed = await attributesOf(dialog.preview);
    const snippet = await dialog.snippet("Script");
    const png = await savedPngFile(dialog);

    const reader = await browser.newPage({
      deviceScaleFactor: 2,
      viewport: { width: 900, height: 900 },
    });
    await reader.goto(blog.publish(withoutPicture(snippet)).url);
    const live = boardIn(reader);
    expect(await attributesOf(live.element)).toEqual(previewed);
    expect(await partsOf(live)).toBe(parts);

    // Halved, so that the smoothing of letters makes no difference.
    const saved = await decodePng(page, png, 0.5);
    await live.element.evaluate(
      (it, width) => it.style.setProperty("width", width),
      `${saved.width}px`,
    );
    await live.setAttribute("readonly", "");
    await live.painted();
    const seen = await decodePng(page, await live.element.screenshot(), 0.5);
    await reader.close();
    expect(Math.abs(saved.height - seen.height)).toBeLessThanOrEqual(1);
    expect(misplaced(saved, seen) + misplaced(seen, saved)).toBeLessThan(saved.data.length / 1000);
  });
}

test("the author's steps, parts, theme, origin and cells reach the script and the frame", async ({
  board,
  blog,
  page,
}) => {
  const dialog = await share(board);
  await dialog.press("Script");
  await dialog.press("With queue");
  await dialog.setNumber("Step", 2);
  await dialog.dialog.getByRole("checkbox", { name: "Loop" }).check();
  await dialog.setNumber("to", 5);
  await dialog.more();
  await dialog.press("Sentence");
  await dialog.press("Legend");
  await dialog.choose("Theme", "dark");
  await dialog.choose("The first cell is", "1");
  const stage = dialog.preview.locator(".stage");
  for (const cell of [
    [0, 2],
    [3, 4],
    [1, 1],
    [3, 4],
  ]) {
    // The preview is shrunk, and `cellRect` is not.
    const box = await stage.boundingBox();
    const scale = box.width / (await stage.evaluate((it) => it.offsetWidth));
    const rect = await dialog.preview.evaluate((it, at) => it.cellRect(...at).toJSON(), cell);
    const middle = (axis) => box[axis] + (rect[axis] - box[axis] + rect.width / 2) * scale;
    await page.mouse.click(middle("x"), middle("y"));
  }
  const snippets = (await dialog.snippet("Script")) + (await dialog.snippet("iframe"));

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(blog.publish(snippets).url);
  for (const place of [page, page.frameLocator("iframe")]) {
    const figure = boardIn(place);
    await figure.element.scrollIntoViewIfNeeded();
    await expect(figure.queue).toHaveText(["(3, 1) 3"]);
    expect(await partsOf(figure)).toBe("board queue legend");
    expect(await attributesOf(figure.element)).toMatchObject({
      show: "board queue legend",
      steps: "2-5",
      autoplay: "",
      loop: "",
      theme: "dark",
      origin: "1",
      highlight: "0,2 1,1",
    });
  }
});

test("a frame keeps the theme that its author saw, whatever the reader's system", async ({
  board,
  blog,
  page,
}) => {
  const frame = await (await share(board)).snippet("iframe");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(blog.publish(frame).url);
  const card = page.frameLocator("iframe").locator(".app");
  await expect(card).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("a picture of DFS names it, and says that it need not be shortest", async ({ board }) => {
  const compare = await board.panel("Compare");
  await compare.getByRole("combobox", { name: "Search", exact: true }).selectOption("dfs");
  const dialog = await share(board);
  await dialog.press("Picture");
  const captions = dialog.preview.locator(".caption:visible");
  await expect(captions).toHaveText([/^DFS.*need not be shortest/]);
  await dialog.more();
  await dialog.press("Answer");
  await expect(captions).toHaveText([/^DFS.*need not be shortest/]);

  await dialog.press("Two searches");
  await expect(captions).toHaveText([/^DFS/, /^BFS/]);
  await dialog.choose("Beside it", "marks-on-dequeue");
  await expect(captions).toHaveText([/^BFS/, /^Marking too late/]);
});
