// The timeline as an animated GIF.

import { GIFEncoder, nearestColorIndex } from "gifenc/src/index.js";
import { canvasFor, drawFigure } from "./picture.js";

/** @import { Figure } from "../../figure/index.js" */

/** A longer timeline is sampled evenly. */
const MAX_FRAMES = 160;
const FRAMES_A_SLIDE = 4;
/** In milliseconds. */
const [WHOLE, STEP, SLOW_STEP, SLIDE_FRAME, HOLD] = [12_000, 320, 900, 40, 1600];
/** GIF's disposal method that leaves a frame under the next one. */
const KEEP = 1;

/**
 * @param {number} length in steps or moves
 * @param {boolean} slides whether it is a solution, whose moves are animated
 * @returns {[position: number, delay: number][]}
 */
function storyboard(length, slides) {
  const parts = slides && length * FRAMES_A_SLIDE <= MAX_FRAMES ? FRAMES_A_SLIDE : 1;
  const count = Math.min(MAX_FRAMES, length * parts);
  // A search of a few steps leaves time to read each.
  const pause = parts > 1 ? STEP : Math.min(slides ? STEP : SLOW_STEP, WHOLE / count);
  /** @type {[number, number][]} */
  const frames = Array.from({ length: count }, (_, index) => [
    Math.round((index * length * parts) / count) / parts,
    index % parts ? SLIDE_FRAME : pause,
  ]);
  // Where a GIF does not play, its first frame is shown: a puzzle as it is set, or a finished search.
  return slides ? [[0, HOLD], ...frames.slice(1), [length, HOLD]] : [[length, HOLD], ...frames];
}

/** @param {number} pixel */
const channels = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/**
 * Index 0 is for pixels that are as they were. The commonest of the other colours are kept exactly,
 * so that flat areas never flicker from frame to frame.
 * @param {Int32Array} pixels
 * @param {Int32Array} before
 */
function changes(pixels, before) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] !== before[at]) counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const kept = ranked.slice(0, 255).map(channels);
  const indexOf = new Map(
    ranked.map((pixel) => [pixel, nearestColorIndex(kept, channels(pixel)) + 1]),
  );
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] !== before[at]) indices[at] = indexOf.get(pixels[at]) ?? 0;
  }
  return { indices, palette: [channels(0), ...kept] };
}

/**
 * Moves the figure's playhead through a stretch, and draws a frame a task, so that the page stays alive.
 * @param {Figure} figure
 * @param {[first: number, last: number]} stretch
 * @param {(share: number) => boolean} goOn is told the progress
 * @returns {Promise<Blob | undefined>} nothing if it was stopped
 */
export async function recordGif(figure, [first, last], goOn) {
  const { playhead } = figure.ui.store;
  const frames = storyboard(last - first, playhead.isOnSolution);
  playhead.goTo(first);
  const context = canvasFor(figure);
  const { width, height } = context.canvas;
  const encoder = GIFEncoder();
  let before = new Int32Array(width * height);
  for (const [index, [position, delay]] of frames.entries()) {
    await new Promise((resolve) => setTimeout(resolve));
    if (!goOn(index / frames.length)) return undefined;
    playhead.goTo(first + position);
    await drawFigure(figure, context);
    const pixels = new Int32Array(context.getImageData(0, 0, width, height).data.buffer);
    const { indices, palette } = changes(pixels, before);
    encoder.writeFrame(indices, width, height, {
      palette,
      delay,
      transparent: index > 0,
      dispose: KEEP,
    });
    before = pixels;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
