// What is behind one <bfs-playground>: it turns attributes and text into a store and its interface.

import { Search } from "../../build/core.js";
import styles from "../../build/styles.js";
import { loadWasm } from "../engine/wasm.js";
import { EXAMPLES } from "../lessons/gallery.js";
import { rememberedBoard, runFullPage } from "../page.js";
import { boardOfLink, boardOfText } from "../state/input.js";
import { Store } from "../state/store.js";
import { languageOf, Ui } from "./app.js";
import { h } from "./dom.js";
import { Frames } from "./frames.js";
import { textWithin } from "./inner-text.js";
import { errorText } from "./strings/errors.js";
import { translator } from "./strings/index.js";

/** @import { Algorithm, Solution } from "../../build/core.js" */
/** @import { Failure } from "../engine/jobs.js" */
/** @import { Board } from "../state/store.js" */
/** @typedef {{ text: string } | { link: string }} Source */

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** The parser may still be adding an element's text when the element is created. */
function parsed() {
  if (document.readyState !== "loading") return undefined;
  return new Promise((resolve) =>
    document.addEventListener("DOMContentLoaded", resolve, { once: true }),
  );
}

export class Playground {
  /** @type {Ui | undefined} */
  ui;
  /** @type {Store | undefined} */
  store;
  /** Given through `input`, before there was a store to hold it. @type {string | undefined} */
  pendingText;
  first = this.#newPromise();
  #host;
  #root;
  #frames;
  #mutations = new MutationObserver(() => this.#onText());
  #readText = "";
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** What Reset goes back to. @type {Board | undefined} */
  #original;
  #isAttached = false;
  /** A script is waiting for a result, so it is worked out even off screen. */
  #isAwaited = false;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open" });
    this.#frames = new Frames(
      host,
      (seconds) => this.#draw(seconds),
      () => this.#wake(),
    );
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
    }
    // A strict Content Security Policy blocks a <style>, and lets this pass.
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(h("slot"));
  }

  async attach() {
    if (this.#isAttached) return;
    this.#isAttached = true;
    this.#frames.start();
    this.#mutations.observe(this.#host, { childList: true, characterData: true, subtree: true });
    if (this.store) {
      this.store.solve();
      if (this.pendingText === undefined) this.#onText();
      else this.load({ text: this.pendingText });
      return;
    }
    try {
      [this.#module] = await Promise.all([loadWasm(), parsed()]);
    } catch (error) {
      this.#fail(/** @type {Failure} */ (error));
      return;
    }
    if (!this.#isAttached || this.store) return;
    if (this.#host.dataset.page === "embed") addEventListener("hashchange", () => this.load());
    this.load(this.pendingText === undefined ? undefined : { text: this.pendingText });
  }

  detach() {
    this.#isAttached = false;
    this.#frames.stop();
    this.#mutations.disconnect();
    this.store?.setAwake(false);
    this.store?.release();
  }

  demand() {
    this.#isAwaited = !this.store?.result;
    this.#wake();
  }

  /** Reads a board under the attributes and shows it. @param {Source} [source] by default, the element's own */
  load(source) {
    const host = this.#host;
    const module = this.#module;
    if (!module || !this.#isAttached) return;
    this.#readText = textWithin(host);
    const link = (host.dataset.page === "embed" && location.hash) || host.getAttribute("scene");
    const given = source ?? (link ? { link } : { text: this.#readText });
    const text = "text" in given ? given.text : undefined;
    const isBlank = !source && text?.trim() === "";
    const open = () => {
      const board =
        isBlank && host.getAttribute("controls") === "full" ? this.#opening() : this.#read(given);
      if (this.store) this.store.commit(board);
      else this.#begin(board, module);
      this.pendingText = undefined;
      this.#original = board;
      this.cue();
    };
    if (this.store) {
      this.store.attempt(open, text);
      return;
    }
    try {
      open();
    } catch (error) {
      this.#fail(/** @type {Failure} */ (error), text, isBlank);
    }
  }

  /** Reads the latest text again, after an option has changed. A `scene` has all of its own. */
  reload() {
    const text = this.pendingText ?? this.store?.refusal?.text ?? this.store?.text;
    this.load(text === undefined || this.#host.hasAttribute("scene") ? undefined : { text });
  }

  /** Sets the playhead as `steps`, `loop` and `autoplay` say. */
  cue() {
    const { store, ui } = this;
    if (!store || !ui) return;
    const { playhead } = store;
    const [, first, last] =
      /^\s*(\d+)\s*(?:[-–]\s*(\d*))?\s*$/.exec(this.#host.getAttribute("steps") ?? "") ?? [];
    playhead.stretch =
      first === undefined
        ? undefined
        : [Number(first), Math.max(Number(first), Number(last || Infinity))];
    playhead.loops = this.#host.hasAttribute("loop");
    if (playhead.stretch) playhead.goToTick(playhead.stretch[0] * playhead.stride);
    if (this.#host.hasAttribute("autoplay") && ui.animates) playhead.play();
  }

  redraw() {
    this.#frames.request();
  }

  /** The full controls with no input open where they were left, or on the first example. */
  #opening() {
    const isPage = this.#host.dataset.page === "full";
    return (isPage && rememberedBoard()) || boardOfText(EXAMPLES.maze[0].input);
  }

  /** @param {Source} source */
  #read(source) {
    if ("link" in source) return boardOfLink(source.link);
    const attribute = (/** @type {string} */ name) => this.#host.getAttribute(name) || undefined;
    const names = ["rules", "algorithm", "start", "goal", "moves"];
    const board = boardOfText(
      source.text,
      Object.fromEntries(names.map((name) => [name, attribute(name)])),
    );
    board.scene.algorithm = /** @type {Algorithm | undefined} */ (attribute("algorithm"));
    // Throws where that search does not apply, as the solve functions do.
    if (board.scene.algorithm) new Search(board.scene, false, false).free();
    return board;
  }

  /** @param {Board} board @param {WebAssembly.Module} module */
  #begin(board, module) {
    const store = new Store(board, module, {
      onChange: () => this.redraw(),
      onSolve: (solution) => {
        this.first.resolve(solution);
        this.#tell("bfs-solve", solution);
      },
      onError: (error) => this.#report(error),
    });
    const reset = () => {
      if (this.#original) store.commit(this.#original);
      this.cue();
    };
    this.store = store;
    this.ui = new Ui(this.#host, store, reset);
    this.#root.replaceChildren(this.ui.element);
    if (this.#host.dataset.page === "full") runFullPage(this.ui);
    this.#wake();
    // Laid out at once, even off screen, so that the article does not shift later.
    this.ui.render();
  }

  #wake() {
    this.store?.setAwake(this.#isAttached && (this.#frames.isVisible || this.#isAwaited));
  }

  /** @param {number} seconds */
  #draw(seconds) {
    const playhead = this.store?.playhead;
    playhead?.advance(seconds);
    this.ui?.render();
    if (playhead?.isPlaying) this.redraw();
  }

  #onText() {
    if (textWithin(this.#host) !== this.#readText && !this.#host.hasAttribute("scene")) this.load();
  }

  /** With no board to keep, shows the input as text and says what is wrong. @param {Failure} error @param {string} [text] */
  #fail(error, text, isBlank = false) {
    const language = languageOf(this.#host);
    const t = translator(() => language);
    const message = !this.#module
      ? t("noWasm")
      : isBlank
        ? t("emptyEmbed")
        : errorText(error, language);
    const shown = (text ?? this.pendingText ?? textWithin(this.#host)).slice(0, 100_000).trim();
    const notice = h(
      "div",
      { class: "app notice", lang: language },
      shown && h("pre", { tabindex: 0 }, shown),
      h("p", { role: "alert" }, message),
    );
    this.#root.replaceChildren(notice);
    // Text may yet be put into an empty element, so `ready` goes on waiting.
    if (isBlank) this.#tell("bfs-error", error);
    else this.#report(error);
  }

  /** @param {Failure} error */
  #report(error) {
    if (!this.first.isResolved) {
      this.first.reject(error);
      if (this.#module) this.first = this.#newPromise();
    }
    this.#tell("bfs-error", error);
  }

  /** @param {string} type @param {unknown} detail */
  #tell(type, detail) {
    if (this.store && !this.store.isSolving) this.#isAwaited = false;
    queueMicrotask(() =>
      this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    );
  }

  #newPromise() {
    const first = {
      isResolved: false,
      resolve: (/** @type {Solution} */ _solution) => {},
      reject: (/** @type {Failure} */ _error) => {},
    };
    /** @type {Promise<Solution>} */
    const promise = new Promise((resolve, reject) => {
      first.reject = reject;
      first.resolve = (solution) => {
        first.isResolved = true;
        resolve(solution);
      };
    });
    // Nobody has to be listening.
    promise.catch(() => {});
    return Object.assign(first, { promise });
  }
}
