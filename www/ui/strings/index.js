// The interface's words. Each is an English and a Korean text side by side, so none can lack either.

import { BOARD } from "./figure/board.js";
import { CONTROLS } from "./figure/controls.js";
import { LINE } from "./figure/line.js";
import { STEPS } from "./figure/steps.js";
import { TERRAIN } from "./figure/terrain.js";
import { fill } from "./fill.js";

/** @import { WORKBENCH_STRINGS } from "./workbench/index.js" */
/**
 * @typedef {"en" | "ko"} Language
 * @typedef {Record<string, [en: string, ko: string]>} Strings
 * @typedef {Record<string, string | number | undefined>} Values
 * @typedef {keyof typeof FIGURE_STRINGS} Key
 * @typedef {Key | keyof typeof WORKBENCH_STRINGS} WorkbenchKey
 */
/** @template [K=Key] @typedef {(key: K, values?: Values) => string} Translate */

export const FIGURE_STRINGS = { ...BOARD, ...CONTROLS, ...LINE, ...STEPS, ...TERRAIN };

/** @type {Strings} */
const known = { ...FIGURE_STRINGS };

/** The workbench brings its own words, so that a figure need not carry them. @param {Strings} strings */
export const addStrings = (strings) => Object.assign(known, strings);

/** @param {() => Language} language @returns {Translate} */
export function translator(language) {
  return (key, values) => fill(known[key][language() === "ko" ? 1 : 0], values);
}
