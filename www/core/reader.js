// The reader, for texts of any length and options of any origin.

import * as core from "../../build/core.js";
import { plainOptions, plainText } from "./arguments.js";

/** The rules `prefer` stay if their judge could have given the text. @param {string} text @param {object} [options] @param {string} [prefer] */
export const read = (text, options, prefer) =>
  core.read(plainText("input", text), plainOptions(options), prefer);

/** @param {string} text @param {core.Described} described */
export const readDescribed = (text, described) =>
  core.readDescribed(plainText("input", text), described);

/** @param {string} text @param {string} [rules] */
export const symbolsOf = (text, rules) => core.symbolsOf(plainText("input", text), rules);
