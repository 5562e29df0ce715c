// Opens a text under named rules through its link, whatever detection would make of it.

import { writeLink } from "../../build/core.js";
import { read } from "../../www/core/reader.js";
import { open } from "./helpers.js";
import { lines } from "./inputs.js";

/** `rules` is an id, or the options to read with. A "/" is a line break. */
export function linkOf(rules, text, scene = {}) {
  const options = typeof rules === "string" ? { rules } : rules;
  return writeLink({ ...read(lines(text), options).scene, ...scene });
}

export const openUnder = (page, rules, text, scene) =>
  open(page, `/index.html${linkOf(rules, text, scene)}`);

/** The input, with "/" for a line break. */
export const textOf = async (board) => (await board.input()).replaceAll("\n", "/");

/** The time at which a dequeue tries one of its moves. Both count from 0. */
export const atMove = (step, move) => ({ time: { step, part: 2 + move } });
