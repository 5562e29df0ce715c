// Makes a stranger's values plain before they reach the core. An exception that unwinds through wasm
// leaks its stack, so every getter runs here. Sizes are checked before anything is copied, since
// wasm memory is never given back.

import { maxTextBytes } from "../../build/core.js";
import { inputError } from "./errors.js";

const MAX_QUOTED = 80;

/** @param {string} name @param {unknown} value */
const badValue = (name, value) =>
  inputError(
    "bad-option",
    `${plainText(name, value).slice(0, MAX_QUOTED)} is not a valid value for ${name}`,
  );

/** @param {number} length */
function checkLength(length) {
  if (length <= maxTextBytes()) return;
  const message = "the text is past the limit of 64 MiB or 2 million lines";
  throw inputError("too-large", message, { id: "textTooLarge" });
}

/** A getter, a proxy or a detached buffer can throw. @template T @param {string} name @param {() => T} read */
function reading(name, read) {
  try {
    return read();
  } catch (error) {
    if (Object(error).name === "InputError") throw error;
    throw inputError("bad-option", `${name} is not plain data: reading it threw an error`);
  }
}

/** @param {unknown} value @returns {value is ArrayLike<unknown>} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** A board or its rows may be typed arrays, which JSON would write as objects. @param {unknown} board */
function withPlainRows(board) {
  let length = 0;
  const copy = (/** @type {ArrayLike<unknown>} */ list) => {
    // Each cell takes a digit and a comma.
    length += 2 * list.length;
    checkLength(length);
    return Array.from(list);
  };
  return isList(board) ? copy(board).map((row) => (isList(row) ? copy(row) : row)) : board;
}

/** Text as it is, and a list as JSON, which the reader knows as an array literal. @param {string} name @param {unknown} value @returns {string} */
export function plainText(name, value) {
  // A larger number would be written with an exponent.
  if (typeof value === "number") return String(Math.min(value, Number.MAX_SAFE_INTEGER));
  const write = () => JSON.stringify(withPlainRows(value)) ?? "";
  const text = typeof value === "string" ? value : reading(name, write);
  checkLength(text.length);
  return text;
}

/** Each option as text. The core checks their names and values. @param {unknown} options */
export function plainOptions(options) {
  return reading("options", () => {
    const record = options ?? {};
    if (typeof record !== "object" || (isList(record) && record.length > 0))
      throw badValue("options", options);
    const given = Object.entries(record).filter(
      ([, value]) => value !== undefined && value !== null,
    );
    return Object.fromEntries(given.map(([name, value]) => [name, plainText(name, value)]));
  });
}

/** @param {string} name @param {unknown} value */
function wholeNumber(name, value) {
  if (typeof value === "number" && value >= 0 && Math.floor(value) === value) return value;
  throw badValue(name, value);
}

/** From a buffer, or any list of numbers that bytes would hold as they are. @param {any} open */
function bytesOf(open) {
  if (open instanceof ArrayBuffer) return new Uint8Array(open);
  if (open instanceof Uint8Array) return new Uint8Array(open.buffer, open.byteOffset, open.length);
  if (!open || typeof open !== "object") throw badValue("open", open);
  checkLength(open.length ?? 0);
  return Uint8Array.from({ length: open.length }, (_, index) => {
    const cell = open[index];
    if (Number(cell) !== (cell & 0xff)) throw badValue("open", cell);
    return cell;
  });
}

/** A maze that is given as `{ rows, cols, open }`; none if it is given another way. @param {any} maze */
export function plainCells(maze) {
  return reading("input", () => {
    if (!maze || typeof maze !== "object" || Array.isArray(maze)) return undefined;
    const { rows, cols, open } = maze;
    return {
      rows: wholeNumber("rows", rows),
      cols: wholeNumber("cols", cols),
      open: bytesOf(open),
    };
  });
}
