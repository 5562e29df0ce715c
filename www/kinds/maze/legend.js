// What the shapes on a maze mean.

import { GLYPHS } from "../../draw/glyphs.js";
import { CellCode } from "../../engine/constants.js";
import { MAZE_GLYPHS } from "./cells.js";
import { mazeRun } from "./view.js";

/** @import { Ui } from "../../ui/ui.js" */

const ALL_GLYPHS = { ...GLYPHS, ...MAZE_GLYPHS };

/** @param {Ui} ui */
export function legend({ store, t }) {
  const { problem, outline } = mazeRun(store);
  const { brushes, mechanics } = outline.board;
  const names = /** @type {const} */ ([
    outline.count !== "regions" && "start",
    (problem.goal !== undefined || brushes.includes(CellCode.Exit)) && "goal",
    brushes.includes(CellCode.Wall) && "wall",
    (mechanics.extra === "breaks" || outline.count === "walls") && "broken",
    store.searches.runs.some((run) => run.outline.algorithm === "bidirectional") && "backward",
    brushes.includes(CellCode.Hazard) && "hazard",
    brushes.includes(CellCode.Lever) && "lever",
    brushes.includes(CellCode.FirstKey) && "key",
    brushes.includes(CellCode.FirstDoor) && "door",
    mechanics.goal !== "everywhere" && "path",
    ...(outline.traced ? /** @type {const} */ (["visited", "frontier", "current", "tried"]) : []),
  ]);
  const values = { frontier: t(outline.frontier) };
  return names
    .flatMap((name) => name || [])
    .map((name) => ({ glyph: ALL_GLYPHS[name], label: t(`glyph.${name}`, values) }));
}
