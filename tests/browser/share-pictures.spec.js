// Saved pictures. GIFs are read by omggif, which shares no code with the encoder.

import { readFileSync } from "node:fs";
import { GifReader } from "omggif";
import { expect, PUZZLE, share, test } from "./blog.js";

/** Enough steps that its GIF is sampled, and takes a while. */
const WIDE_OPEN = `60 60${`/${"1".repeat(60)}`.repeat(60)}`;

async function saved(board, button) {
  const dialog = await share(board);
  const bytes = readFileSync(await (await dialog.save("Picture", button)).path());
  await dialog.press("Close");
  return bytes;
}

/** The PNG of a place on the timeline, decoded by the browser. */
async function pngAt(board, position) {
  await board.timeline.fill(String(position));
  const png = await saved(board, "Save PNG");
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  const decoded = await board.page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return new Uint8Array(context.getImageData(0, 0, image.width, image.height).data).toBase64();
  }, png.toString("base64"));
  return Buffer.from(decoded, "base64");
}

/** What is on show at a frame, which is drawn over those before it. */
function frameOf(gif, index) {
  const pixels = Buffer.alloc(gif.width * gif.height * 4);
  for (let each = 0; each <= index; each++) gif.decodeAndBlitFrameRGBA(each, pixels);
  return pixels;
}

/** Of two million samples, a few on the edges of shapes have no near colour among a GIF's 255. */
const STRAYS = 100;

/** How many samples are visibly different. */
function differences(a, b) {
  expect(a.length).toBe(b.length);
  return a.reduce((count, sample, at) => count + (Math.abs(sample - b[at]) > 40), 0);
}

const hasColour = (pixels, rgb) => pixels.includes(Buffer.from([...rgb.split(","), 255]));

test("the first example's GIF is small, and shows the steps as the PNG does", async ({ board }) => {
  const steps = Number(await board.timeline.getAttribute("max"));
  const [wall, path] = [await board.colour([0, 1]), await board.colour([0, 2], [0.99, 0.5])];
  const bytes = await saved(board, "Save GIF");
  expect(bytes.length).toBeLessThan(300_000);
  const gif = new GifReader(bytes);
  expect([gif.numFrames(), gif.loopCount()]).toEqual([steps + 1, 0]);

  const [finished, sixth] = [await pngAt(board, steps), await pngAt(board, 6)];
  expect(differences(frameOf(gif, 0), finished)).toBeLessThan(STRAYS);
  expect(differences(frameOf(gif, 7), sixth)).toBeLessThan(STRAYS);
  expect(differences(frameOf(gif, 8), sixth)).toBeGreaterThan(10 * STRAYS);
  expect([wall, path].map((rgb) => hasColour(frameOf(gif, 0), rgb))).toEqual([true, true]);
  expect([wall, path].map((rgb) => hasColour(sixth, rgb))).toEqual([true, false]);
});

test("a puzzle's GIF slides from the board to the goal", async ({ board }) => {
  await board.setInput(PUZZLE);
  await board.result();
  const gif = new GifReader(await saved(board, "Save GIF"));
  const [first, last] = [await pngAt(board, 0), await pngAt(board, 3)];
  expect(gif.numFrames()).toBeGreaterThan(2 * 3);
  expect(differences(first, last)).toBeGreaterThan(10 * STRAYS);
  expect(differences(frameOf(gif, 0), first)).toBeLessThan(STRAYS);
  expect(differences(frameOf(gif, gif.numFrames() - 1), last)).toBeLessThan(STRAYS);
});

test("a long search is sampled to about twelve seconds", async ({ board }) => {
  await board.setInput(WIDE_OPEN);
  const gif = new GifReader(await saved(board, "Save GIF"));
  const delays = Array.from({ length: gif.numFrames() }, (_, index) => gif.frameInfo(index).delay);
  expect(delays).toHaveLength(161);
  expect(delays.reduce((sum, delay) => sum + delay)).toBeLessThan(1500);
});

for (const [how, stop] of Object.entries({
  Cancel: (dialog) => dialog.press("Cancel"),
  "closing the dialog": async (dialog, board) => {
    await dialog.press("Close");
    await share(board);
  },
  "a change of board": async (dialog, board) => {
    await board.setInput(PUZZLE);
    await expect(dialog.warning).toContainText("The board changed");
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
