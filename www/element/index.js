// <bfs-playground>: its public members, and nothing else. static/custom-elements.json describes them.

import { afterStep } from "../core/time.js";
import { chooseTimeline, compare, cue, PLAYING, SHOWING, SOLVING } from "./attributes.js";
import { Playground } from "./playground.js";

export function defineElement() {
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
      return this.#playground.result;
    }

    get ready() {
      return this.#playground.ready;
    }

    get link() {
      this.#playground.hurry();
      return this.#playground.ui?.store.document.link ?? null;
    }

    get step() {
      return this.#playground.ui?.store.playhead.step ?? 0;
    }

    set step(value) {
      const step = Math.max(0, Math.floor(Number(value)) || 0);
      this.#playground.control((playhead) => playhead.goToTime(afterStep(step)));
    }

    play() {
      this.#playground.control((playhead) => playhead.play());
    }

    pause() {
      this.#playground.control((playhead) => playhead.pause());
    }

    /** @param {number} row @param {number} col */
    cellRect(row, col) {
      this.#playground.hurry();
      const { app } = this.#playground;
      return app && this.isConnected ? app.cellRect(row, col) : new DOMRect();
    }

    connectedCallback() {
      // A value that was set before the element was defined hides the setter.
      for (const name of ["input", "step"]) {
        const early = Object.getOwnPropertyDescriptor(this, name);
        if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
      }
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
      else if (ui && name === "beside") compare(ui, !after);
      else if (ui && name === "show") chooseTimeline(ui);
      playground.redraw();
    }
  }
  customElements.define("bfs-playground", BfsPlayground);
}
