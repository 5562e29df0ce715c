// The workbench's half of each kind of board. A figure never imports it.

import { graph } from "./graph/editor/index.js";
import { graph as graphView } from "./graph/view/index.js";
import { KINDS } from "./index.js";
import { line } from "./line/editor/index.js";
import { maze } from "./maze/editor/index.js";
import { puzzle } from "./puzzle/editor/index.js";

/** @import { Problem } from "../../build/core.js" */
/** @import { Editor } from "./kind.js" */

KINDS.graph = graphView;

/** @type {Record<Problem["kind"], Editor>} */
export const EDITORS = { maze, puzzle, graph, line };

/** Every rule set, in teaching order. */
export const COURSE = Object.values(EDITORS).flatMap(({ course }) => course);

/** @param {Problem} problem */
export const editorOf = (problem) => EDITORS[problem.kind];
