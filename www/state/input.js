// Boards from outside: text, files, examples and links.

import { maxTextBytes, outline, Search } from "../../build/core.js";
import { read } from "../core/reader.js";
import { boardOfLink } from "./link.js";
import { boardOfReading, enterText, startTyping } from "./typing.js";

/** @import { Algorithm, Options } from "../../build/core.js" */
/** @import { Board, BoardDocument } from "./document.js" */

/** One of our links, with or without the address before its fragment. */
const LINK = /^\s*(\w+:[^\s#]*)?#v\d+\.[\w.-]*\s*$/;
/** Control characters, which no text that was typed holds. */
const BINARY = /[^\P{Cc}\s]/u;

/**
 * A text under the element's attributes.
 * @param {string} text
 * @param {Partial<Record<keyof Options, unknown>>} options
 * @returns {Board}
 */
export function boardOfText(text, options = {}) {
  const basis = options.rules ? "picked" : options.symbols ? "named" : "detected";
  const board = boardOfReading(read(text, options), text, basis);
  const algorithm = /** @type {Algorithm | undefined} */ (options.algorithm);
  const { cases } = board.scene;
  // Starting a search that does not apply throws the error that the solve functions give.
  if (algorithm && !outline(cases[0]).algorithms.includes(algorithm))
    new Search({ cases, algorithm, traced: false, exhaustive: false }).free();
  return { ...board, scene: { ...board.scene, algorithm } };
}

/** @param {string} text */
export const isLink = (text) => LINK.test(text);

/** Takes a whole new text, as from a paste. @param {BoardDocument} document @param {string} text */
export function openText(document, text) {
  if (isLink(text)) openLink(document, text.trim());
  // These are read only for the message, and stay out of the text box.
  else if (!text.trim() || BINARY.test(text))
    document.attempt(() => document.open(boardOfText(text)));
  else enterText(document, text, { ...startTyping(document, false), isPaste: true });
}

/** @param {BoardDocument} document @param {string} link */
export function openLink(document, link) {
  document.attempt(() => document.open(boardOfLink(link)));
}

/**
 * `FileReader` knows byte order marks. Twice the reader's limit is enough for it to refuse UTF-16.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function textOfFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, 2 * (maxTextBytes() + 2)));
  });
}
