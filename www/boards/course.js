// Helpers for writing a kind's examples and its chapters of the course.

/** @import { Bilingual } from "../../build/core.js" */
/**
 * @typedef {[en: string, ko: string]} Pair
 * @typedef {{ title: Bilingual, input: string }} Example
 * @typedef {Example & { rules: string, idea: Bilingual }} Lesson
 * @typedef {{ title: Bilingual, entries: Lesson[] }} Chapter
 */

// Boards are written joined, with "/" for a line break, and then put in the judge's form.
const joined = (/** @type {string} */ rows) => rows.replaceAll("/", "\n");
export const spaced = (/** @type {string} */ rows) =>
  joined(rows)
    .replace(/.(?=.)/g, "$& ")
    .replaceAll("-", "-1");
export const strings = (/** @type {string} */ rows) => JSON.stringify(rows.split("/"));
export const characters = (/** @type {string} */ rows) =>
  JSON.stringify(rows.split("/").map((row) => [...row]));
export const numbers = (/** @type {string} */ rows) => characters(rows).replaceAll('"', "");

/** @type {(pair: Pair) => Bilingual} */
const both = ([en, ko]) => ({ en, ko });

/** @type {(title: Pair, input: string) => Example} */
export const example = (title, input) => ({ title: both(title), input: joined(input) });

/** @param {string} rules @param {string} input @param {Pair} title @param {Pair} idea */
export const entry = (rules, input, title, idea) => ({
  rules,
  ...example(title, input),
  idea: both(idea),
});

/** @param {Pair} title @param {Lesson[]} entries */
export const chapter = (title, ...entries) => ({ title: both(title), entries });
