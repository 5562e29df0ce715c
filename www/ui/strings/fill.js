// Puts values into the interface's words.

/** @import { Values } from "./index.js" */

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** Fills in `{name}`. `{count cell}` is the count and the noun, with an s unless it is 1. @param {string} template @param {Values} values */
export function fill(template, values = {}) {
  return template.replace(/\{(\w+)( [^}]+)?\}/g, (_, name, noun = "") => {
    const value = values[name] ?? "";
    const text = typeof value === "number" ? numbers.format(value) : value;
    return noun && value !== 1 ? `${text}${noun}s` : text + noun;
  });
}
