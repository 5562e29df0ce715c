// Draws the cells that are ground of some kind: sea and land, colours, heights and costs.

import { CellCode } from "../../../core/constants.js";
import { setFont } from "../../../ui/draw/canvas.js";
import { colourOfGlyph, drawGlyph } from "../../../ui/draw/glyphs.js";
import { mix } from "../../../ui/draw/palette.js";
import { COLOUR_LETTERS, contentOf, TINT_PER_COST, water } from "./cells.js";
import { hasLevels, levelOf } from "./frame.js";
import { visibleCells } from "./layout.js";

/** @import { Palette } from "../../../ui/draw/palette.js" */
/** @import { Content } from "./cells.js" */
/** @import { Drawing } from "./draw.js" */
/** @import { MazeView } from "./frame.js" */

/** A smaller cell has room for its own number or for its distance, and not for both. */
export const MIN_TWO_NUMBERS = 22;
const [RED, GREEN] = [CellCode.FirstLevel, CellCode.FirstLevel + 1];

/** What the search that is shown takes a cell's content for. @param {MazeView} view @param {number} code @returns {Content} */
function seenAs({ maze, outline, pass }, code) {
  const { passes } = outline.board;
  if (passes === "waterLevels" && pass !== undefined && levelOf(code) <= pass)
    return water("drowned");
  return contentOf(maze, passes === "colours" && pass === 1 && code === GREEN ? RED : code);
}

/**
 * A ground's colour until it is reached, while it waits, and once it is done. Those that are left
 * out are the search's own.
 * @param {MazeView} view
 * @param {number} code
 * @param {Palette} palette
 * @returns {string[]}
 */
export function groundColours(view, code, palette) {
  const { fill, pattern } = seenAs(view, code);
  if (!fill) return [];
  const own = colourOfGlyph(fill, palette);
  const { open, frontier, visited, text } = palette;
  switch (view.maze.scenery) {
    case "colours":
      return [18, 32, 48].map((tint) => mix(palette[fill.colour], open, tint));
    case "costs":
      return [open, frontier, visited].map((it) =>
        mix(palette[fill.colour], it, levelOf(code) * TINT_PER_COST),
      );
    case "heights":
      return pattern ? [own] : [mix(text, open, 8 + (26 * levelOf(code)) / view.outline.passes)];
    case "shores":
      return view.findsRegions ? [mix(text, open, 26)] : [own, own, own];
    default:
      return [own];
  }
}

/** @param {Drawing} drawing @param {(cell: number, x: number, y: number) => void} draw */
function eachCell({ view: { maze }, pane }, draw) {
  const { top, left, bottom, right } = visibleCells(maze, pane);
  for (let row = top; row < bottom; row++)
    for (let col = left; col < right; col++)
      draw(row * maze.cols + col, pane.x + col * pane.size, pane.y + row * pane.size);
}

/** @param {Drawing} drawing */
export function drawPatterns(drawing) {
  const { context, view, pane, palette } = drawing;
  const { brushes } = view.outline.board;
  const patterns = new Map(brushes.map((code) => [code, seenAs(view, code).pattern]));
  if (![...patterns.values()].some(Boolean)) return;
  eachCell(drawing, (cell, x, y) => {
    const pattern = patterns.get(view.maze.cells[cell]);
    if (pattern) drawGlyph(context, pattern, { x, y, size: pane.size }, palette);
  });
}

/** Each cell's letter, height or cost: in its corner where the search writes in the middle. @param {Drawing} drawing */
export function drawLevels(drawing) {
  const { context, view, pane, palette } = drawing;
  const { maze, marks } = view;
  if (!hasLevels(maze)) return;
  const { size } = pane;
  const isInCorner = marks && size >= MIN_TWO_NUMBERS;
  const isColour = maze.scenery === "colours";
  const side = isInCorner ? Math.max(11, size * 0.29) : size;
  const fontSize = isInCorner ? Math.max(9, side * 0.72) : Math.max(8, size * 0.42);
  setFont(context, fontSize, 500);
  eachCell(drawing, (cell, x, y) => {
    const level = levelOf(maze.cells[cell]);
    const text = isColour ? COLOUR_LETTERS[level] : String(level);
    const width = isInCorner ? side + (text.length - 1) * fontSize * 0.6 : side;
    // A tab of the board's colour keeps it legible over the search's frames.
    if (isInCorner) {
      context.fillStyle = palette.open;
      context.beginPath();
      context.roundRect(x + 1, y + 1, width - 1, side - 1, [0, 0, side / 3, 0]);
      context.fill();
    }
    context.fillStyle = palette.text;
    context.fillText(text, x + width / 2, y + side * 0.55, width - 1);
  });
}
