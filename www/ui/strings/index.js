// The interface's words. Each is an English and a Korean text side by side, so none can lack either.

import { BOARD } from "./board.js";
import { CONTROLS } from "./controls.js";
import { COUNTS } from "./counts.js";
import { INPUT } from "./input.js";
import { LINE } from "./line.js";
import { SHARE } from "./share.js";
import { STEPS } from "./steps.js";
import { TERRAIN } from "./terrain.js";

/** @typedef {"en" | "ko"} Language */
/** @typedef {Record<string, [en: string, ko: string]>} Strings */
/** @typedef {Record<string, string | number | undefined>} Values */

const STRINGS = {
  ...BOARD,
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

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** Fills in `{name}`. `{count cell}` is the count and the noun, with an s unless it is 1. @param {string} template @param {Values} values */
export function fill(template, values = {}) {
  return template.replace(/\{(\w+)( [^}]+)?\}/g, (_, name, noun = "") => {
    const value = values[name] ?? "";
    const text = typeof value === "number" ? numbers.format(value) : value;
    return noun && value !== 1 ? `${text}${noun}s` : text + noun;
  });
}

/** @param {() => Language} language @returns {Translate} */
export function translator(language) {
  return (key, values) => fill(STRINGS[key][language() === "ko" ? 1 : 0], values);
}
