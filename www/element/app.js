// Puts one element's interface together: the figure, and the workbench around it.

import { answerView } from "../figure/answer.js";
import { boardsView } from "../figure/board.js";
import { boardButtons } from "../figure/buttons.js";
import { legendView } from "../figure/legend.js";
import { sentenceView } from "../figure/sentence.js";
import { Stage } from "../figure/stage.js";
import { solutionStrip, timelineView } from "../figure/timeline.js";
import { openFile } from "../state/input.js";
import { h, isInText, keyed, refresh } from "../ui/dom.js";
import { Ui } from "../ui/ui.js";
import { panels } from "../workbench/index.js";
import { errorView } from "../workbench/input.js";
import { toolbar } from "../workbench/toolbar.js";

/** @import { Store } from "../state/store.js" */

export class App {
  #stages;
  /** The bad input that the reader was last led to. @type {unknown} */
  #shownBadInput;

  /**
   * @param {HTMLElement} host
   * @param {Store} store
   * @param {{ redraw: () => void, reset: () => void }} actions `reset` goes back to the embed's own board
   */
  constructor(host, store, { redraw, reset }) {
    /** @readonly */
    this.ui = new Ui(host, store, redraw);
    this.#stages = [new Stage(this.ui, 0), new Stage(this.ui, 1)];
    /** @readonly */
    this.element = this.#build(reset);
    this.element.addEventListener("toggle", redraw, true);
  }

  render() {
    const { badInput } = this.ui.store.document;
    if (badInput?.text !== undefined && badInput !== this.#shownBadInput)
      this.ui.reveal("input")?.querySelector(".error")?.scrollIntoView({ block: "nearest" });
    this.#shownBadInput = badInput;
    refresh(this.element);
  }

  /** A cell's place in the viewport. @param {number} row @param {number} col */
  cellRect(row, col) {
    this.render();
    const [stage] = this.#stages;
    const { x, y, width, height } = stage.layout.cellRect(row, col);
    const corner = stage.element.getBoundingClientRect();
    return new DOMRect(corner.x + x, corner.y + y, width, height);
  }

  /** Undo and redo. @param {KeyboardEvent} event */
  onKey(event) {
    // The key's place stands in where the layout has no Latin letters.
    const key = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    const isShortcut = (event.ctrlKey || event.metaKey) && (key === "KeyZ" || key === "KeyY");
    if (!isShortcut || isInText(event) || this.ui.isReadonly) return;
    event.preventDefault();
    this.ui.store.document.travel(key === "KeyY" || event.shiftKey ? "redo" : "undo");
  }

  /** Opens a dropped file. @param {DragEvent} event */
  onDrag(event) {
    if (this.ui.isReadonly || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) openFile(this.ui.store.document, file);
  }

  /** @param {() => void} reset @returns {HTMLElement} */
  #build(reset) {
    const { ui } = this;
    /** Built only when first shown: most embeds are never expanded. @param {string} name @param {() => Node[]} build */
    const whenFull = (name, build) =>
      keyed(h("div", { class: name, hidden: () => !ui.isFull }), () => [], build);
    const figure = h(
      "div",
      "main",
      errorView(ui, () => ui.store.document.badInput?.text === undefined || !ui.isFull),
      answerView(ui),
      boardsView(ui, this.#stages),
      legendView(ui),
      timelineView(ui),
      h("div", "foot", sentenceView(ui), boardButtons(ui, this.#stages[0], reset)),
      solutionStrip(ui),
    );
    return h(
      "div",
      {
        class: "app",
        lang: () => ui.language,
        "data-theme": () => ui.chosenTheme.get() ?? ui.host.getAttribute("theme") ?? undefined,
        "data-controls": () => ui.controls,
        "data-full": () => ui.isFull,
        onkeydown: (event) => this.onKey(event),
        ondragover: (event) => this.onDrag(event),
        ondrop: (event) => this.onDrag(event),
      },
      ui.probe,
      whenFull("head", () => [h("slot", { name: "title" }), toolbar(ui)]),
      figure,
      whenFull("side", () => panels(ui)),
    );
  }
}
