// The interface's words. Each is an English and a Korean text side by side, so none can lack either.

import { BOARD } from "./board.js";
import { CHECK } from "./check.js";
import { CONTROLS } from "./controls.js";
import { COUNTS } from "./counts.js";
import { fill } from "./fill.js";
import { INPUT } from "./input.js";
import { LINE } from "./line.js";
import { SHARE } from "./share.js";
import { STEPS } from "./steps.js";
import { TERRAIN } from "./terrain.js";

export { fill };

/** @typedef {"en" | "ko"} Language */
/** @typedef {Record<string, [en: string, ko: string]>} Strings */
/** @typedef {Record<string, string | number | undefined>} Values */

const STRINGS = {
  ...BOARD,
  ...CHECK,
  ...CONTROLS,
  ...COUNTS,
  ...INPUT,
  ...LINE,
  ...SHARE,
  ...STEPS,
  ...TERRAIN,
};

/** @typedef {keyof typeof STRINGS} Key */
/** @typedef {(key: Key, values?: Values) => string} Translate */

/** @param {() => Language} language @returns {Translate} */
export function translator(language) {
  return (key, values) => fill(STRINGS[key][language() === "ko" ? 1 : 0], values);
}
