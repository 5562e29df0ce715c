// Puts one element's interface together, and holds what only the interface knows.

import { openFile } from "../state/input.js";
import { answerView } from "./answer.js";
import { boardTools, lanesView, legendView } from "./boards.js";
import { h, isInText, keyed, onRefresh, refresh } from "./dom.js";
import { comparePanel } from "./panels/compare.js";
import { editPanel } from "./panels/edit.js";
import { galleryPanel } from "./panels/gallery.js";
import { inputPanel, refusalView } from "./panels/input.js";
import { stepsPanel } from "./panels/steps.js";
import { treePanel } from "./panels/tree.js";
import { whyPanel } from "./panels/why.js";
import { Stage } from "./stage.js";
import { translator } from "./strings/index.js";
import { paletteProbe } from "./theme.js";
import { narrationView, solutionStrip, timelineView } from "./timeline.js";
import { toolbar } from "./toolbar.js";

/** @import { Palette } from "../draw/palette.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Language } from "./strings/index.js" */
/** @typedef {"steps" | "tree" | "input" | "edit" | "compare" | "why" | "gallery"} PanelName */

/** The nearest `lang`, or else the browser's. @param {Element} host @returns {Language} */
export function languageOf(host) {
  return /^ko\b/i.test(host.closest("[lang]")?.getAttribute("lang") || navigator.language)
    ? "ko"
    : "en";
}

export class Ui {
  t = translator(() => this.language);
  isExpanded = false;
  /** Whether a finger draws on the board; otherwise it scrolls the page. */
  isDrawing;
  asksForPaste = false;
  /** @type {Language | undefined} */
  chosenLanguage;
  /** @type {"light" | "dark" | undefined} */
  chosenTheme;
  /** As of the last frame. @type {Language} */
  language;
  /** As of the last frame. */
  palette = /** @type {Palette} */ ({});
  changed = () => this.store.changed();
  #probe = paletteProbe(this.changed);
  /** @type {Set<PanelName>} */
  #revealed = new Set();
  /** @type {unknown} */
  #shownRefusal;

  /** @param {HTMLElement} host @param {Store} store @param {() => void} reset goes back to the embed's own board */
  constructor(host, store, reset) {
    this.host = host;
    this.store = store;
    this.reset = reset;
    this.language = languageOf(host);
    this.isDrawing = host.dataset.page === "full";
    this.stages = [new Stage(this, 0), new Stage(this, 1)];
    this.element = this.#build();
  }

  get controls() {
    const value = this.host.getAttribute("controls");
    return value === "full" || value === "none" ? value : "player";
  }

  get isFull() {
    return this.controls === "full" || (this.controls === "player" && this.isExpanded);
  }

  get isReadonly() {
    return this.host.hasAttribute("readonly");
  }

  get animates() {
    return !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** @param {Partial<Ui>} change */
  set(change) {
    Object.assign(this, change);
    this.changed();
  }

  render() {
    this.language = this.chosenLanguage ?? languageOf(this.host);
    const { refusal } = this.store;
    if (refusal?.text !== undefined && refusal !== this.#shownRefusal) {
      this.reveal("input")?.querySelector(".refusal")?.scrollIntoView({ block: "nearest" });
    }
    this.#shownRefusal = refusal;
    refresh(this.element);
  }

  /** Unfolds a panel, where there are panels. @param {PanelName} name */
  reveal(name) {
    const panel = this.element.querySelector(`[data-panel="${name}"]`);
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
    this.element
      .querySelector(".main")
      ?.scrollIntoView({ block: "nearest", behavior: this.animates ? "smooth" : "auto" });
  }

  #panels() {
    const { store } = this;
    const when = (/** @type {() => boolean} */ isShown, /** @type {Node} */ panel) =>
      h("div", { hidden: () => !isShown() }, panel);
    const tree = onRefresh(
      when(() => !store.outline.maze, treePanel(this)),
      () => {
        if (!store.outline.maze && (store.lanes[0].error || !store.outline.traced))
          this.revealOnce("tree");
      },
    );
    return [
      stepsPanel(this),
      tree,
      Object.assign(inputPanel(this), { open: true }),
      when(() => !this.isReadonly, editPanel(this)),
      comparePanel(this),
      whyPanel(this),
      when(() => !this.isReadonly, galleryPanel(this)),
    ];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    // The key's place stands in where the layout has no Latin letters.
    const key = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    const isShortcut = (event.ctrlKey || event.metaKey) && (key === "KeyZ" || key === "KeyY");
    if (!isShortcut || isInText(event) || this.isReadonly) return;
    event.preventDefault();
    this.store.travel(key === "KeyY" || event.shiftKey ? "redo" : "undo");
  }

  /** @param {DragEvent} event */
  onDrag(event) {
    if (this.isReadonly || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) openFile(this.store, file);
  }

  #build() {
    const theme = () => this.chosenTheme ?? this.host.getAttribute("theme") ?? undefined;
    /** Built only when first shown: most embeds are never expanded. @param {string} name @param {() => Node[]} build */
    const full = (name, build) =>
      keyed(h("div", { class: name, hidden: () => !this.isFull }), () => [], build);
    const app = h(
      "div",
      {
        class: "app",
        lang: () => this.language,
        "data-theme": theme,
        "data-controls": () => this.controls,
        "data-full": () => this.isFull,
        onkeydown: (event) => this.onKey(event),
        ondragover: (event) => this.onDrag(event),
        ondrop: (event) => this.onDrag(event),
      },
      onRefresh(this.#probe.element, () => {
        this.palette = this.#probe.read();
      }),
      full("head", () => [h("slot", { name: "title" }), toolbar(this)]),
      h(
        "div",
        "main",
        refusalView(this, () => this.store.refusal?.text === undefined || !this.isFull),
        answerView(this),
        lanesView(this, this.stages),
        legendView(this),
        timelineView(this),
        h("div", "foot", narrationView(this), boardTools(this, this.stages[0])),
        solutionStrip(this),
      ),
      full("side", () => this.#panels()),
    );
    app.addEventListener("toggle", this.changed, true);
    return app;
  }
}
