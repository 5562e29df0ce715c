// What every part of one element's interface shares: its store, its language and its colours.

import { refresh, signal } from "./dom.js";
import { translator } from "./strings/index.js";
import { paletteProbe } from "./theme.js";

/** @import { Store } from "../state/store.js" */
/** @import { Language } from "./strings/index.js" */
/** @typedef {"steps" | "tree" | "input" | "edit" | "compare" | "why" | "gallery"} PanelName */

/** The nearest `lang`, or else the browser's. @param {Element} host @returns {Language} */
export function languageOf(host) {
  const tag = host.closest("[lang]")?.getAttribute("lang") || navigator.language;
  return /^ko\b/i.test(tag) ? "ko" : "en";
}

export class Ui {
  /** @readonly */
  t = translator(() => this.language);
  #redraw;
  #probe;
  /** @type {Set<PanelName>} */
  #revealed = new Set();

  /** @param {HTMLElement} host @param {Store} store @param {() => void} redraw */
  constructor(host, store, redraw) {
    /** @readonly */
    this.host = host;
    /** @readonly */
    this.store = store;
    this.#redraw = redraw;
    this.#probe = paletteProbe(redraw);
    /** @readonly */
    this.isExpanded = this.signal(false);
    /** Whether a finger draws on the board; otherwise it scrolls the page. @readonly */
    this.isDrawing = this.signal(host.dataset.page === "full");
    /** @readonly */
    this.asksForPaste = this.signal(false);
    /** @readonly */
    this.chosenLanguage = this.signal(/** @type {Language | undefined} */ (undefined));
    /** @readonly */
    this.chosenTheme = this.signal(/** @type {"light" | "dark" | undefined} */ (undefined));
  }

  /** The outermost element inside the shadow root. */
  get root() {
    return /** @type {HTMLElement} */ (this.#probe.element.parentElement);
  }

  /** It must be the root's first child. */
  get probe() {
    return this.#probe.element;
  }

  /** As of the last frame. */
  get palette() {
    return this.#probe.palette;
  }

  /** @returns {Language} */
  get language() {
    return this.chosenLanguage.get() ?? languageOf(this.host);
  }

  /** What shown coordinates count from. */
  get origin() {
    return 0;
  }

  get controls() {
    const value = this.host.getAttribute("controls");
    return value === "full" || value === "none" ? value : "player";
  }

  /** Whether the workbench is shown around the figure. */
  get isFull() {
    return this.controls === "full" || (this.controls === "player" && this.isExpanded.get());
  }

  get isReadonly() {
    return this.host.hasAttribute("readonly");
  }

  get animates() {
    return !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** A value that only the interface holds, and whose change redraws it. @template T @param {T} initial */
  signal(initial) {
    return signal(initial, this.#redraw);
  }

  /** Unfolds a panel, where there are panels. @param {PanelName} name */
  reveal(name) {
    const panel = this.root.querySelector(`[data-panel="${name}"]`);
    if (!(panel instanceof HTMLDetailsElement)) return undefined;
    panel.open = true;
    refresh(panel);
    return panel;
  }

  /** A panel that the reader has folded again stays folded. @param {PanelName} name */
  revealOnce(name) {
    if (!this.#revealed.has(name) && this.reveal(name)) this.#revealed.add(name);
  }

  /** On a phone the board can be far above the panel that changed it. */
  showBoard() {
    const behavior = this.animates ? "smooth" : "auto";
    this.root.querySelector(".main")?.scrollIntoView({ block: "nearest", behavior });
  }
}
