// Puts values into the interface's words.

/** @import { Values } from "./index.js" */

/** @type {Intl.NumberFormat | undefined} */
let numbers;

/** @param {number} value */
function formatted(value) {
  // A page's first formatter loads the locale data, which the first board should not wait for.
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  numbers ??= new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
  return numbers.format(value);
}

/** Fills in `{name}`. `{count cell}` is the count and the noun, with an s unless it is 1. @param {string} template @param {Values} values */
export function fill(template, values = {}) {
  return template.replace(/\{(\w+)( [^}]+)?\}/g, (_, name, noun = "") => {
    const value = values[name] ?? "";
    const text = typeof value === "number" ? formatted(value) : value;
    return noun && value !== 1 ? `${text}${noun}s` : text + noun;
  });
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @template {string} K @param {Record<K, string[]>} strings @param {() => string} language */
export function translatorOf(strings, language) {
  /** @param {K} key @param {Values} [values] */
  const t = (key, values) => fill(strings[key][language() === "ko" ? 1 : 0], values);
  // `t.live(key)` is a label that follows the language.
  return Object.assign(t, { live: (/** @type {K} */ key) => () => t(key) });
}
