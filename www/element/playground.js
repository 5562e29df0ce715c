// The life of one <bfs-playground>: reading its board, and waking, sleeping and freeing its store.

import styles from "../../build/styles.js";
import { tryCore } from "../core/instance.js";
import { loadWasm } from "../core/wasm.js";
import { boardOfLink } from "../state/input.js";
import { Store } from "../state/store.js";
import { h } from "../ui/dom.js";
import { firstBoard, rememberedBoard } from "../workbench/index.js";
import { App } from "./app.js";
import { boardUnder, chooseTimeline, compare, cue, followAddress } from "./attributes.js";
import { Frames } from "./frames.js";
import { textWithin } from "./inner-text.js";
import { notice } from "./notice.js";
import { Outcomes } from "./outcomes.js";
import { queueStartUp } from "./start-up.js";

/** @import { Board } from "../state/document.js" */
/** @import { Playhead } from "../state/playhead.js" */
/** @import { Ui } from "../ui/ui.js" */

/** Shared by every element. @type {CSSStyleSheet | undefined} */
let sheet;

/** The parser may still be adding an element's text when the element is created. */
function parsed() {
  if (document.readyState !== "loading") return undefined;
  return new Promise((resolve) =>
    document.addEventListener("DOMContentLoaded", resolve, { once: true }),
  );
}

export class Playground {
  /** None until a board has been read. @type {App | undefined} */
  #app;
  #host;
  #root;
  #frames;
  #mutations = new MutationObserver(() => this.#onText());
  /** `null` where there is no wasm. @type {WebAssembly.Module | null | undefined} */
  #module;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** Only while it waits for its turn to be set up. @type {(() => void) | undefined} */
  #setUp;
  /** What was set through `input`, in place of the element's own text or scene. @type {string | undefined} */
  #given;
  /** The text inside, as it was last read. */
  #ownText = "";
  /** Whether the input changed while it could not be read. */
  #isStale = true;
  #isAttached = false;
  /** A script is waiting for a result, so it is worked out even off screen. */
  #isAwaited = false;
  /** What scripts asked of the playhead before there was a board. @type {((playhead: Playhead) => void)[]} */
  #commands = [];

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.outcomes = new Outcomes(host);
    this.#frames = new Frames(
      host,
      (seconds) => this.#draw(seconds),
      () => this.#wake(),
    );
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
    }
    this.#root = host.attachShadow({ mode: "open" });
    // A strict Content Security Policy blocks a <style>, and lets this pass.
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(h("slot"));
  }

  get app() {
    return this.#app;
  }

  get ui() {
    return this.#app?.ui;
  }

  get text() {
    const shown = this.#isStale ? undefined : this.ui?.store.document.text;
    return shown ?? this.#given ?? textWithin(this.#host);
  }

  get result() {
    this.hurry();
    this.ui?.store.searches.main.restoreSolution();
    return this.ui?.store.result ?? null;
  }

  get ready() {
    this.demand();
    return this.outcomes.ask(this.result);
  }

  attach() {
    if (this.#isAttached) return;
    this.#isAttached = true;
    this.#frames.start();
    this.#mutations.observe(this.#host, { childList: true, characterData: true, subtree: true });
    this.#starting ??= this.#start();
    this.ui?.store.searches.solve();
    if (this.#isStale) this.#open(this.#given);
    else this.#onText();
  }

  detach() {
    this.#isAttached = false;
    this.#frames.stop();
    this.#mutations.disconnect();
    this.ui?.store.release();
  }

  /** A script that asks about a board does not wait for that board's turn. */
  hurry() {
    this.#setUp?.();
  }

  demand() {
    this.#isAwaited = !this.result;
    this.#wake();
  }

  /** Shows a new input. @param {string} [text] by default, the element's own scene or text */
  load(text) {
    this.#given = text;
    this.#open(text);
  }

  /** Reads the latest text again, after an option has changed. A `scene` has options of its own. */
  reload() {
    if (this.#given === undefined && this.#host.getAttribute("scene")) return;
    const store = this.#isAttached ? this.ui?.store : undefined;
    this.#open(store ? store.document.inputText : this.#given);
  }

  /** Does something to the playhead, as soon as there is one. @param {(playhead: Playhead) => void} command */
  control(command) {
    if (this.ui && !this.#isStale) command(this.ui.store.playhead);
    else this.#commands.push(command);
  }

  redraw() {
    this.outcomes.watchStep(() => this.ui?.store.playhead.step);
    this.#frames.request();
    if (this.#isAwaited) queueMicrotask(() => this.#sleepIfSolved());
  }

  async #start() {
    const loading = loadWasm().catch((error) => {
      this.outcomes.failed(error);
      return null;
    });
    await parsed();
    if (this.#host.dataset.page === "embed") followAddress(this.#host);
    const module = await loading;
    this.#setUp = () => {
      this.#setUp = undefined;
      this.#module = module;
      this.load(this.#given);
    };
    queueStartUp(this.#host, () => this.hurry());
  }

  /** @param {string | undefined} given */
  #open(given) {
    const [host, module, store] = [this.#host, this.#module, this.ui?.store];
    this.#isStale = module === undefined || !this.#isAttached;
    if (module) this.outcomes.expect();
    if (this.#isStale) return;
    this.#ownText = textWithin(host);
    const text = given ?? this.#ownText;
    const link = given === undefined && host.getAttribute("scene");
    const isBlank = given === undefined && !link && !text.trim();
    const read = () => {
      if (link) return boardOfLink(link);
      if (!isBlank || host.getAttribute("controls") !== "full") return boardUnder(host, text);
      const left = host.dataset.page === "full" && rememberedBoard();
      return left || firstBoard();
    };
    if (store) {
      const replace = () => {
        store.document.open(read());
        if (this.ui) this.#present(this.ui);
      };
      store.document.attempt(replace, link ? undefined : text);
    } else if (module) {
      const { error } = tryCore(() => this.#begin(read(), module));
      if (!error) return;
      this.#root.replaceChildren(notice(host, text, isBlank ? "emptyEmbed" : error));
      // Text may yet be put into an empty element, so `ready` goes on waiting.
      if (isBlank) this.outcomes.tell("bfs-error", error);
      else this.outcomes.failed(error);
    } else {
      this.#root.replaceChildren(notice(host, text, "noWasm"));
    }
  }

  /** @param {Board} board @param {WebAssembly.Module} module */
  #begin(board, module) {
    const redraw = () => this.redraw();
    const store = new Store(board, module, {
      redraw,
      onSolve: (solution) => this.outcomes.solved(solution),
      onError: (error) => {
        this.#isAwaited &&= store.searches.isSolving;
        this.outcomes.failed(error);
        queueMicrotask(() => this.#wake());
      },
    });
    const app = new App(this.#host, store, { redraw, reset: () => this.#open(this.#given) });
    this.#app = app;
    this.#root.replaceChildren(app.element);
    if (this.#host.dataset.page === "full") app.workbench.runFullPage(app);
    this.#wake();
    this.#present(app.ui);
    // Laid out at once, even off screen, so that the article does not shift later.
    app.render();
  }

  /** Shows a board that was just read as the attributes, and then any early script, say. @param {Ui} ui */
  #present(ui) {
    ui.givenProblem.set(ui.store.document.problem);
    compare(ui);
    chooseTimeline(ui);
    cue(ui);
    for (const command of this.#commands.splice(0)) command(ui.store.playhead);
  }

  #wake() {
    if (this.#isAttached) this.ui?.store.setAwake(this.#frames.isVisible || this.#isAwaited);
  }

  #sleepIfSolved() {
    if (!this.ui?.store.result || this.ui.store.searches.isSolving) return;
    this.#isAwaited = false;
    this.#wake();
  }

  /** @param {number} seconds */
  #draw(seconds) {
    const { error } = tryCore(() => {
      this.ui?.store.advance(seconds);
      this.#app?.render();
    });
    if (!error) return;
    this.ui?.store.searches.fail(error);
    this.#app?.render();
  }

  #onText() {
    if (this.#isStale || this.#host.getAttribute("scene")) return;
    if (textWithin(this.#host) !== this.#ownText) this.load();
  }
}
