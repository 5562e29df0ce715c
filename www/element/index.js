// <bfs-playground>: its public members, and nothing else. static/custom-elements.json describes them.

import { afterStep } from "../core/time.js";
import { followAddress, PLAYING, SHOWING, SOLVING } from "./names.js";
import { provide, Shell } from "./shell.js";

/** @import { Build, Fetcher } from "./shell.js" */

/** Each script has its own copy of these modules, so a build reaches the element under this name. */
const PROVIDE = Symbol.for("bfs-playground.provide");

/** Gives a build to the element, whichever script has defined it. @param {Build} build */
export const offer = (build) =>
  Reflect.get(customElements.get("bfs-playground") ?? {}, PROVIDE)?.(build);

/** @param {Fetcher} [fetch] none where a whole build has been provided */
export function defineElement(fetch) {
  class BfsPlayground extends HTMLElement {
    static observedAttributes = [...SOLVING, "scene", ...PLAYING, ...SHOWING];

    static [PROVIDE] = provide;

    #shell = new Shell(this, fetch);
    #followsAddress = false;

    get #playground() {
      return this.#shell.playground;
    }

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
      this.#playground.control(({ ui }) => ui.store.playhead.goToTime(afterStep(step)));
    }

    play() {
      this.#playground.control(({ ui }) => ui.store.playhead.play());
    }

    pause() {
      this.#playground.control(({ ui }) => ui.store.playhead.pause());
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
      if (this.dataset.page === "embed" && !this.#followsAddress) followAddress(this);
      this.#followsAddress = true;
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
      else if (SOLVING.includes(name)) playground.reload();
      else playground.app?.follow(name, after);
      playground.redraw();
    }
  }
  customElements.define("bfs-playground", BfsPlayground);
}
