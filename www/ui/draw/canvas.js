// Text on a canvas.

import { FONT } from "./palette.js";

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {{ x: number, y: number, size: number }} Square */

/** Centred text of this size from here on. @param {Context} context @param {number} size @param {number} weight */
export function setFont(context, size, weight = 500) {
  context.font = `${weight} ${size}px ${FONT}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
}

/** A distance as it is printed. @param {number} label */
export const labelText = (label) => String(Math.round(label * 10) / 10);

/** The least of 1, 2, 5, 10, 20 and so on that is no less than `least`. @param {number} least */
export function roundStep(least) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((it) => it * power >= least) ?? 10);
}

/** Roughly, in ems, and the same in every browser. Hangul and emoji are wide. @param {string} text */
export const textWidth = (text) =>
  [...text].reduce((sum, character) => sum + (character > "\u1100" ? 1 : 0.62), 0);
