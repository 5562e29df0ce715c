// Hands the style sheet's colours to the canvas, and notices when they change.

import { drawGlyph } from "../draw/glyphs.js";
import { COLOURS } from "../draw/palette.js";
import { h, onRefresh } from "./dom.js";

/** @import { Glyph } from "../draw/glyphs.js" */
/** @import { Palette } from "../draw/palette.js" */

/** In canvas pixels: three times the size that it is shown at. */
const SWATCH = 48;

/**
 * A custom property reads back unresolved, so each colour is read from an element that has it. The
 * same elements have a transition, whose event tells of a new theme however the host set it.
 * @param {() => void} onChange
 */
export function paletteProbe(onChange) {
  const probes = COLOURS.map((name) => h("i", { "--colour": `var(--${name})` }));
  const props = { class: "probes", ontransitionrun: onChange, ontransitionend: onChange };
  const probe = { element: h("div", props, ...probes), palette: /** @type {Palette} */ ({}) };
  onRefresh(probe.element, () => {
    const colours = probes.map((each) => getComputedStyle(each).color);
    if (COLOURS.every((name, index) => probe.palette[name] === colours[index])) return;
    const entries = COLOURS.map((name, index) => [name, colours[index]]);
    probe.palette = Object.fromEntries(entries);
  });
  return probe;
}

/** A shape as the board draws it. @param {{ palette: Palette }} ui @param {Glyph} glyph */
export function swatch(ui, glyph) {
  const canvas = h("canvas", {
    class: "swatch",
    width: SWATCH,
    height: SWATCH,
    "aria-hidden": true,
  });
  /** @type {Palette | undefined} */
  let drawnWith;
  return onRefresh(canvas, () => {
    const context = drawnWith !== ui.palette && canvas.getContext("2d");
    if (!context) return;
    drawnWith = ui.palette;
    context.clearRect(0, 0, SWATCH, SWATCH);
    if (glyph.ground) {
      context.fillStyle = ui.palette[glyph.ground];
      context.fillRect(0, 0, SWATCH, SWATCH);
    }
    drawGlyph(context, glyph, { x: 0, y: 0, size: SWATCH }, ui.palette);
  });
}
