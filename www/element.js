// <bfs-playground>: its public members, and nothing else.

import { textWithin } from "./ui/inner-text.js";
import { Playground } from "./ui/playground.js";

/** @import { Solution } from "../build/core.js" */

const NAME = "bfs-playground";
const OPTIONS = ["rules", "algorithm", "start", "goal", "moves"];
const PLAYBACK = ["autoplay", "loop", "steps"];

function define() {
  class BfsPlayground extends HTMLElement {
    static observedAttributes = [
      ...OPTIONS,
      ...PLAYBACK,
      "scene",
      "controls",
      "readonly",
      "lang",
      "theme",
    ];

    #playground = new Playground(this);

    /** The board as text. Setting it solves again. @returns {string} */
    get input() {
      const { store, pendingText } = this.#playground;
      return pendingText ?? store?.text ?? textWithin(this);
    }

    set input(value) {
      const playground = this.#playground;
      const text = String(value);
      if (!playground.store || !this.isConnected) playground.pendingText = text;
      playground.load({ text });
      playground.demand();
    }

    /** The current result; `null` while solving. @returns {Solution | null} */
    get result() {
      return this.#playground.store?.result ?? null;
    }

    /** The first result. It rejects if the first input is refused. @returns {Promise<Solution>} */
    get ready() {
      this.#playground.demand();
      return this.#playground.first.promise;
    }

    /** The fragment that restores this Scene; `null` past a million characters. @returns {string | null} */
    get link() {
      return this.#playground.store?.link ?? null;
    }

    /** A cell's place in the viewport; empty while there is no board. @param {number} row @param {number} col */
    cellRect(row, col) {
      const { ui } = this.#playground;
      if (!ui) return new DOMRect();
      ui.render();
      const [{ x, y, size }] = ui.stages[0].layout.panes;
      return new DOMRect(x + col * size, y + row * size, size, size);
    }

    connectedCallback() {
      // A value that was set before the element was defined hides the setter.
      const early = Object.getOwnPropertyDescriptor(this, "input");
      if (early && Reflect.deleteProperty(this, "input")) this.input = early.value;
      this.#playground.attach();
    }

    disconnectedCallback() {
      // An element that is only being moved is back by then.
      queueMicrotask(() => this.isConnected || this.#playground.detach());
    }

    /** @param {string} name @param {string | null} before @param {string | null} after */
    attributeChangedCallback(name, before, after) {
      const playground = this.#playground;
      if (before === after) return;
      if (name === "scene") playground.load();
      else if (OPTIONS.includes(name)) playground.reload();
      else if (PLAYBACK.includes(name)) playground.cue();
      else if (name === "lang") playground.ui?.set({ chosenLanguage: undefined });
      else if (name === "theme") playground.ui?.set({ chosenTheme: undefined });
      else playground.redraw();
    }
  }
  customElements.define(NAME, BfsPlayground);
}

// Site generators import this in Node, and a blog may load it twice.
if (globalThis.customElements && !customElements.get(NAME)) define();
