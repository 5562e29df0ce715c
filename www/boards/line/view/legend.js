// What the shapes on a line mean.

import { GLYPHS } from "../../../ui/draw/glyphs.js";
import { lineRun } from "./frame.js";
import { LINE_GLYPHS } from "./glyphs.js";

/** @import { Ui } from "../../../ui/ui.js" */

/** @param {Ui} ui */
export function legend({ store, t }) {
  const { outline } = lineRun(store);
  const result = [
    { glyph: GLYPHS.start, label: t("glyph.start") },
    { glyph: GLYPHS.goal, label: t("glyph.goal") },
    { glyph: LINE_GLYPHS.path, label: t("glyph.path") },
  ];
  if (!outline.traced) return result;
  return [
    ...result,
    { glyph: LINE_GLYPHS.visited, label: t("glyph.visited") },
    {
      glyph: LINE_GLYPHS.waitingEdge,
      label: t("glyph.frontier", { frontier: t(outline.frontier) }),
    },
    { glyph: LINE_GLYPHS.current, label: t("line.current") },
    { glyph: LINE_GLYPHS.taken, label: t("line.taken") },
    { glyph: LINE_GLYPHS.skipped, label: t("line.skipped") },
  ];
}
