// The shapes of a line's positions and moves.

/** @import { Glyph } from "../../../ui/draw/glyphs.js" */

const DISC = "M12 0a12 12 0 1 0 .01 0z";
const RING = "M12 1a11 11 0 1 0 .01 0z";
const ARC = "M2 19C3 1 21 1 22 19";

export const LINE_GLYPHS = /** @satisfies {Record<string, Glyph>} */ ({
  unreached: { path: "M12 9a3 3 0 1 0 .01 0z", colour: "muted" },
  visited: { path: DISC, colour: "visited" },
  waiting: { path: DISC, colour: "frontier" },
  waitingEdge: { path: RING, colour: "accent", stroke: 1.6 },
  stop: { path: DISC, colour: "path" },
  current: { path: RING, colour: "text", stroke: 2 },
  focus: { path: RING, colour: "accent", stroke: 2 },
  path: { path: ARC, colour: "path", stroke: 4 },
  taken: { path: ARC, colour: "accent", stroke: 3 },
  skipped: { path: ARC, colour: "muted", stroke: 2.4, dash: 3.4 },
});
