// Draws a sliding puzzle.

import { drawGlyph, setFont } from "./glyphs.js";
import { INK } from "./palette.js";

/** @import { PuzzleView } from "../state/view.js" */
/** @import { Context } from "./glyphs.js" */
/** @import { Pane } from "./layout.js" */
/** @import { Palette } from "./palette.js" */

/** @param {Context} context @param {PuzzleView} view @param {Pane} pane @param {Palette} palette */
export function drawPuzzle(
  context,
  { scene, tiles, sliding, marked, isRefused, focus },
  pane,
  palette,
) {
  const { rows, cols, target } = scene;
  const { size } = pane;
  const gap = Math.max(1.5, size * 0.04);
  /** @param {number} cell */
  const squareOf = (cell) => ({
    x: pane.x + (cell % cols) * size,
    y: pane.y + Math.floor(cell / cols) * size,
    size,
  });
  /** @param {string} colour @param {number} x @param {number} y @param {number} width @param {number} height */
  const plate = (colour, x, y, width, height = width) => {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(x, y, width, height, size * 0.12);
    context.fill();
  };

  plate(palette.wall, pane.x - gap, pane.y - gap, cols * size + 2 * gap, rows * size + 2 * gap);
  setFont(context, size * 0.42, 650);
  const origins = Array.from(sliding?.tiles ?? tiles);
  const eased = 1 - (1 - (sliding?.share ?? 1)) ** 3;
  Array.from(tiles).forEach((tile, cell) => {
    if (tile === 0) return;
    const [from, to] = [squareOf(origins.indexOf(tile)), squareOf(cell)];
    const [x, y] = [from.x + (to.x - from.x) * eased, from.y + (to.y - from.y) * eased];
    const isHome = target[cell] === tile;
    plate(
      cell === marked ? palette.path : isHome ? palette.frontier : palette.open,
      x + gap,
      y + gap,
      size - 2 * gap,
    );
    context.fillStyle = cell === marked ? INK : palette.text;
    context.fillText(String(tile), x + size / 2, y + size * 0.52);
    if (isHome) context.fillRect(x + size * 0.4, y + size * 0.78, size * 0.2, gap * 0.8);
  });
  if (marked !== undefined)
    drawGlyph(context, isRefused ? "refused" : "tried", squareOf(marked), palette);
  if (focus !== undefined) drawGlyph(context, "focus", squareOf(focus), palette);
}
