// The number line, as a kind of board.

import { layOut, naturalHeight } from "./board.js";
import { code } from "./code.js";
import { controller } from "./controller.js";
import { legend } from "./legend.js";
import { clampTo, stretchOf } from "./stretch.js";
import { WORDS } from "./words.js";

/** @import { Kind } from "../../kind.js" */
/** @import { Line, LineOutline } from "./frame.js" */

/** Up to this position, a line is solved before the next frame is drawn. */
const INSTANT_POSITIONS = 200_000;
/** About the length of a line's text, which is all that it stores. */
const STORED = 20;

/** @type {Kind<Line, LineOutline>} */
export const line = {
  cellCount: () => STORED,
  // With both ends elsewhere, another stretch is drawn, and the old view of it means nothing.
  isSameFrame: (a, b) => a.start === b.start || a.goal === b.goal,
  nearestCell: (run, position) => clampTo(stretchOf(run), position),
  workload: ({ outline }) => (outline.board.highest <= INSTANT_POSITIONS ? "instant" : "large"),
  naturalHeight,
  layOut,
  legend,
  controller,
  words: WORDS,
  code,
};
