// <bfs-playground>: its public members, and nothing else. static/custom-elements.json describes them.

import { cue, PLAYING, SHOWING, SOLVING } from "./element/attributes.js";
import { Playground } from "./element/playground.js";

const NAME = "bfs-playground";

function define() {
  class BfsPlayground extends HTMLElement {
    static observedAttributes = [...SOLVING, "scene", ...PLAYING, ...SHOWING];

    #playground = new Playground(this);

    get input() {
      return this.#playground.text;
    }

    set input(value) {
      this.#playground.load(String(value));
      this.#playground.demand();
    }

    get result() {
      return this.#playground.ui?.store.result ?? null;
    }

    get ready() {
      this.#playground.demand();
      return this.#playground.outcomes.ready;
    }

    get link() {
      return this.#playground.ui?.store.document.link ?? null;
    }

    /** @param {number} row @param {number} col */
    cellRect(row, col) {
      const { app } = this.#playground;
      return app && this.isConnected ? app.cellRect(row, col) : new DOMRect();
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
      const { ui } = playground;
      if (before === after) return;
      if (name === "scene") playground.load();
      else if (SOLVING.includes(name)) playground.reload();
      else if (ui && PLAYING.includes(name)) cue(ui);
      else if (name === "lang") ui?.chosenLanguage.set(undefined);
      else if (name === "theme") ui?.chosenTheme.set(undefined);
      else playground.redraw();
    }
  }
  customElements.define(NAME, BfsPlayground);
}

// Site generators import this in Node, and a blog may load it twice.
if (globalThis.customElements && !customElements.get(NAME)) define();
