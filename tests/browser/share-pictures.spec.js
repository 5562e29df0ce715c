// Saved pictures: their steps, their colours, and stopping one.

import { documentedPolicy, embed, expect, PUZZLE, policyTag, share, test } from "./blog.js";
import { openMaze } from "./inputs.js";
import { differences, frameOf, hasColour, savedGif, savedPng } from "./pictures.js";

/** More steps than a GIF has frames, so that its GIF is sampled, and takes a while. */
const WIDE_OPEN = openMaze(3, 60);
/** Of millions of samples, a few on the edges of shapes have no near colour among a GIF's 255. */
const STRAYS = 100;

async function pngAt(dialog, field, position) {
  await dialog.setNumber(field, position);
  return savedPng(dialog);
}

test("the first example's GIF is small, and shows the steps as the PNG does", async ({ board }) => {
  const steps = Number(await board.timeline.getAttribute("max"));
  const [wall, path] = [await board.colour([0, 1]), await board.colour([0, 2], [0.99, 0.5])];
  const dialog = await share(board);
  const gif = await savedGif(dialog);
  expect(gif.size).toBeLessThan(300_000);
  expect([gif.numFrames(), gif.loopCount()]).toEqual([steps + 1, 0]);

  const [finished, sixth] = [await savedPng(dialog), await pngAt(dialog, "Step", 6)];
  expect(differences(frameOf(gif, 0), finished)).toBeLessThan(STRAYS);
  expect(differences(frameOf(gif, 7), sixth)).toBeLessThan(STRAYS);
  expect(differences(frameOf(gif, 8), sixth)).toBeGreaterThan(10 * STRAYS);
  expect([wall, path].map((rgb) => hasColour(frameOf(gif, 0), rgb))).toEqual([true, true]);
  expect([wall, path].map((rgb) => hasColour(sixth, rgb))).toEqual([true, false]);
});

test("saving a puzzle's tree leaves it on its search, for the next picture", async ({ board }) => {
  await board.setInput(PUZZLE);
  const dialog = await share(board);
  await dialog.press("Picture");
  await dialog.press("Search tree");
  const step = dialog.dialog.getByRole("spinbutton", { name: "Step", exact: true });
  await savedPng(dialog);
  await expect(step).not.toHaveValue("0");
  // Nine dequeues make the three layers.
  expect((await savedGif(dialog)).numFrames()).toBe(10);
});

test("a loop's GIF has only its steps, and its PNG is the first of them", async ({ board }) => {
  const dialog = await share(board);
  await dialog.press("Picture");
  await dialog.press("With queue");
  const [last, first] = [await pngAt(dialog, "Step", 7), await pngAt(dialog, "Step", 4)];
  await dialog.dialog.getByRole("checkbox", { name: "Loop" }).check();
  await dialog.setNumber("to", 7);
  const gif = await savedGif(dialog);
  expect(gif.numFrames()).toBe(4);
  expect(differences(frameOf(gif, 0), last)).toBeLessThan(STRAYS);
  expect(differences(frameOf(gif, 1), first)).toBeLessThan(STRAYS);
  expect(differences(await savedPng(dialog), first)).toBe(0);
});

test("a puzzle's GIF slides from the board to the goal", async ({ board }) => {
  await board.setInput(PUZZLE);
  await board.result();
  const dialog = await share(board);
  const gif = await savedGif(dialog);
  const [first, last] = [await savedPng(dialog), await pngAt(dialog, "Move", 3)];
  expect(gif.numFrames()).toBeGreaterThan(2 * 3);
  expect(differences(first, last)).toBeGreaterThan(10 * STRAYS);
  expect(differences(frameOf(gif, 0), first)).toBeLessThan(STRAYS);
  expect(differences(frameOf(gif, gif.numFrames() - 1), last)).toBeLessThan(STRAYS);
});

test("a long search is sampled to about twelve seconds", async ({ board }) => {
  test.slow();
  await board.setInput(WIDE_OPEN);
  const gif = await savedGif(await share(board));
  const delays = Array.from({ length: gif.numFrames() }, (_, index) => gif.frameInfo(index).delay);
  expect(delays).toHaveLength(161);
  expect(delays.reduce((sum, delay) => sum + delay)).toBeLessThan(1500);
});

test("with a see-through background, the dialog and the GIF are on paper", async ({ post }) => {
  const style = "--bfs-background: transparent; --bfs-text: rgb(9, 9, 9)";
  const dialog = await share(await post(embed(`controls="full" style="${style}"`, "2 2\n11\n01")));
  await expect(dialog.dialog).toHaveCSS("background-color", "rgb(255, 255, 255)");
  const frame = frameOf(await savedGif(dialog), 0);
  expect([...frame.data.subarray(0, 4)]).toEqual([255, 255, 255, 255]);
  expect(hasColour(frame, "9,9,9")).toBe(true);
});

test("a GIF of 4,096 floors is refused, and says why", async ({ board }) => {
  await board.setInput(`1 1 4096/1${"/0".repeat(4095)}`);
  expect(await board.result()).toMatchObject({ rules: "boj-7569", answer: 4095 });
  const dialog = await share(board);
  await dialog.press("Picture");
  await dialog.press("Save GIF");
  await expect(dialog.warning).toContainText("4,096 floors");
  await expect(dialog.dialog.getByRole("progressbar")).toBeHidden();
});

test.describe(() => {
  test.use({ allowedErrors: /Content Security Policy/ });

  test("the documented policy lets an embed save a picture, and a stricter one is named", async ({
    post,
    origin,
  }) => {
    const policy = documentedPolicy(origin);
    const under = async (text) => share(await post(embed('controls="full"'), policyTag(text)));
    expect(hasColour(await savedPng(await under(policy)), "27,34,48")).toBe(true);
    const dialog = await under(policy.replace("; img-src data:", ""));
    await dialog.press("Picture");
    await dialog.press("Save PNG");
    await expect(dialog.warning).toContainText("security policy");
  });
});

for (const [how, stop] of Object.entries({
  Cancel: (dialog) => dialog.press("Cancel"),
  "closing the dialog": async (dialog, board) => {
    await dialog.press("Close");
    await share(board);
  },
  "a change of board": async (dialog, board) => {
    await board.setInput(PUZZLE);
    await expect(dialog.warning).toContainText("The figure changed");
  },
})) {
  test(`a GIF shows its progress, and is stopped by ${how}`, async ({ board, page }) => {
    const names = [];
    page.on("download", (download) => names.push(download.suggestedFilename()));
    await board.setInput(WIDE_OPEN);
    const dialog = await share(board);
    const progress = dialog.dialog.getByRole("progressbar");
    await dialog.press("Picture");
    await dialog.press("Save GIF");
    await expect.poll(() => progress.evaluate(({ value }) => value)).toBeGreaterThan(0);
    await stop(dialog, board);
    await expect(progress).toBeHidden();
    await dialog.save("Picture", "Save PNG");
    expect(names).toEqual(["bfs-playground.png"]);
    expect(await dialog.snippet("Picture")).toContain("(bfs-playground.png)");
  });
}
