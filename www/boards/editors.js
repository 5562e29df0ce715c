// The workbench's half of each kind of board. A figure never imports it.

import { line } from "./line/editor/index.js";
import { maze } from "./maze/editor/index.js";
import { puzzle } from "./puzzle/editor/index.js";

/** @import { Problem } from "../../build/core.js" */
/** @import { Editor } from "./kind.js" */

/** @type {Record<Problem["kind"], Editor>} */
export const EDITORS = { maze, puzzle, line };

/** Every rule set, in teaching order. */
export const COURSE = Object.values(EDITORS).flatMap(({ course }) => course);

/** @param {Problem} problem */
export const editorOf = (problem) => EDITORS[problem.kind];
