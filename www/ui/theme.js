// Hands the style sheet's colours to the canvas, and notices when they change.

import { drawContent, drawGlyph } from "../draw/glyphs.js";
import { COLOURS } from "../draw/palette.js";
import { h, onRefresh } from "./dom.js";

/** @import { GlyphName } from "../draw/glyphs.js" */
/** @import { Palette } from "../draw/palette.js" */
/** @import { Ui } from "./app.js" */

const SWATCH = 16;

/**
 * A custom property reads back unresolved, so each colour is read from an element that has it. The
 * same elements have a transition, whose event tells of a new theme however the host set it.
 * @param {() => void} onChange
 */
export function paletteProbe(onChange) {
  const probes = COLOURS.map((name) => h("i", { "--colour": `var(--${name})` }));
  /** @type {Palette | undefined} */
  let palette;
  const element = h(
    "div",
    { class: "probes", ontransitionrun: onChange, ontransitionend: onChange },
    ...probes,
  );
  const read = () => {
    const colours = probes.map((probe) => getComputedStyle(probe).color);
    if (!palette || COLOURS.some((name, index) => palette?.[name] !== colours[index])) {
      palette = /** @type {Palette} */ (
        Object.fromEntries(COLOURS.map((name, index) => [name, colours[index]]))
      );
    }
    return palette;
  };
  return { element, read };
}

/** A shape as the board draws it. @param {Ui} ui @param {GlyphName | number} shape a glyph or a kind of cell */
export function swatch(ui, shape) {
  const size = SWATCH * 3;
  const canvas = h("canvas", { class: "swatch", width: size, height: size, "aria-hidden": true });
  /** @type {Palette | undefined} */
  let drawnWith;
  return onRefresh(canvas, () => {
    const context = drawnWith !== ui.palette && canvas.getContext("2d");
    if (!context) return;
    drawnWith = ui.palette;
    const square = { x: 0, y: 0, size };
    context.clearRect(0, 0, size, size);
    context.fillStyle = ui.palette.frontier;
    if (shape === "frontier") context.fillRect(0, 0, size, size);
    if (typeof shape === "number") drawContent(context, shape, square, ui.palette);
    else drawGlyph(context, shape, square, ui.palette);
  });
}
