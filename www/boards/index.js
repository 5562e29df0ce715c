// The kinds of board, as a figure sees them. Code outside a kind's folder reaches it only through
// this registry, and through editors.js.

import { line } from "./line/view/index.js";
import { maze } from "./maze/view/index.js";
import { puzzle } from "./puzzle/view/index.js";

/** @import { Problem } from "../../build/core.js" */
/** @import { Kind } from "./kind.js" */

/** The player has these, and editors.js adds the graph for the whole script. */
export const KINDS = /** @type {Record<Problem["kind"], Kind>} */ (
  /** @type {Record<string, Kind>} */ ({ maze, puzzle, line })
);

/** @param {Problem} problem */
export const kindOf = (problem) => KINDS[problem.kind];

/** Whether a cell's number means the same in both. @param {Problem} a @param {Problem} b */
export const isSameFrame = (a, b) => a.rules === b.rules && kindOf(a).isSameFrame(a, b);
