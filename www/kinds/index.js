// The kinds of board. Code outside a kind's folder reaches it only through this registry.

import { line } from "./line/index.js";
import { maze } from "./maze/index.js";
import { puzzle } from "./puzzle/index.js";

/** @import { Problem } from "../../build/core.js" */
/** @import { Kind } from "./kind.js" */

/** @type {Record<Problem["kind"], Kind>} */
export const KINDS = { maze, puzzle, line };

/** Every rule set, in teaching order. */
export const COURSE = Object.values(KINDS).flatMap(({ course }) => course);

/** @param {Problem} problem */
export const kindOf = (problem) => KINDS[problem.kind];

/** Whether a cell's number means the same in both. @param {Problem} a @param {Problem} b */
export const isSameFrame = (a, b) => a.rules === b.rules && kindOf(a).isSameFrame(a, b);
