// Saved pictures as pixels. GIFs are read by omggif, which shares no code with the encoder.

import { readFileSync } from "node:fs";
import { GifReader } from "omggif";

/** A PNG, decoded by the browser at `scale` times its size. */
export async function decodePng(page, png, scale = 1) {
  const decode = async ([base64, scale]) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
    const data = new Uint8Array(context.getImageData(0, 0, width, height).data).toBase64();
    return { width, height, data };
  };
  const image = await page.evaluate(decode, [png.toString("base64"), scale]);
  return { ...image, data: Buffer.from(image.data, "base64") };
}

const bytesOf = async (download) => readFileSync(await download.path());

export const savedPngFile = async (dialog) => bytesOf(await dialog.save("Picture", "Save PNG"));

export const savedPng = async (dialog) =>
  decodePng(dialog.dialog.page(), await savedPngFile(dialog));

export async function savedGif(dialog) {
  const bytes = await bytesOf(await dialog.save("Picture", "Save GIF"));
  return Object.assign(new GifReader(bytes), { size: bytes.length });
}

/** What is on show at a frame, which is drawn over those before it. */
export function frameOf(gif, index) {
  const { width, height } = gif;
  const data = Buffer.alloc(width * height * 4);
  for (let each = 0; each <= index; each++) gif.decodeAndBlitFrameRGBA(each, data);
  return { width, height, data };
}

/** How many samples are visibly different; all of them, if the sizes are. */
export function differences(a, b) {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  return a.data.reduce((count, sample, at) => count + (Math.abs(sample - b.data[at]) > 40), 0);
}

/** How many samples of `a` are unlike all within a pixel in `b`. A page rounds its lines' places, and a picture need not. */
export function misplaced(a, b) {
  const shifts = [-4 * b.width, 0, 4 * b.width].flatMap((down) => [down - 4, down, down + 4]);
  return a.data.reduce((count, sample, at) => {
    if (at >= b.data.length || Math.abs(sample - b.data[at]) <= 40) return count;
    const near = shifts.map((shift) => b.data[at + shift] ?? b.data[at]);
    return count + (sample < Math.min(...near) - 40 || sample > Math.max(...near) + 40);
  }, 0);
}

/** @param {string} rgb as "1,2,3" */
export const hasColour = ({ data }, rgb) => data.includes(Buffer.from([...rgb.split(","), 255]));
