// Hands the style sheet's colours to the canvas, and notices when they change.

import { h, onRefresh } from "./dom.js";
import { drawGlyph } from "./draw/glyphs.js";
import { COLOURS, channelsOf, colourOf, isLight, mix } from "./draw/palette.js";

/** @import { Glyph } from "./draw/glyphs.js" */
/** @import { Palette } from "./draw/palette.js" */

/** In canvas pixels: three times the size that it is shown at. */
const SWATCH = 48;

/** What a see-through background is taken to lie on, under dark text and under light text. */
const [LIGHT_PAPER, DARK_PAPER] = ["rgb(255, 255, 255)", "rgb(20, 24, 31)"];

/** @param {string} value */
const probeOf = (value) => h("i", { "--colour": value });

/** @param {Element} probe */
const read = (probe) => colourOf(channelsOf(getComputedStyle(probe).backgroundColor));

/** @param {string} background @param {string} text */
function opaque(background, text) {
  const [red, green, blue, alpha] = channelsOf(background);
  const paper = isLight(text) ? DARK_PAPER : LIGHT_PAPER;
  return mix(colourOf([red, green, blue, 1]), paper, 100 * alpha);
}

/**
 * A custom property reads back unresolved, so each colour is read from an element that has it. The
 * same elements have a transition, whose event tells of a new theme however the host set it.
 */
export class Theme {
  #palette = /** @type {Palette} */ ({});
  #isDark = false;
  /** The system's text colour follows the `color-scheme` that is in use. */
  #scheme = probeOf("CanvasText");
  /** A dark blog may set no scheme, and only light text. */
  #inherited = probeOf("currentColor");
  #probes = Object.fromEntries(COLOURS.map((name) => [name, probeOf(`var(--${name})`)]));

  /** @param {() => void} onChange */
  constructor(onChange) {
    const props = { class: "probes", ontransitionrun: onChange, ontransitionend: onChange };
    /** The first child of the element that it colours. @readonly */
    this.element = h("div", props, this.#scheme, this.#inherited, ...Object.values(this.#probes));
    onRefresh(this.element, () => this.#update());
  }

  get palette() {
    return this.#palette;
  }

  get isDark() {
    return this.#isDark;
  }

  #update() {
    const root = /** @type {HTMLElement} */ (this.element.parentElement);
    const follows = !["light", "dark"].includes(root.dataset.theme ?? "");
    this.#isDark = isLight(read(this.#scheme)) || (follows && isLight(read(this.#inherited)));
    const scheme = this.#isDark ? "dark" : "light";
    if (root.dataset.scheme !== scheme) root.dataset.scheme = scheme;
    const given = read(this.#probes.background);
    const background = opaque(given, read(this.#probes.text));
    // Setting it restyles every part, so it is left alone where its default is right.
    root.style.setProperty("--surface", background === given ? "" : background);
    const colours = COLOURS.map((name) => [name, read(this.#probes[name])]);
    const palette = { ...Object.fromEntries(colours), background };
    if (COLOURS.some((name) => palette[name] !== this.#palette[name])) this.#palette = palette;
  }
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
