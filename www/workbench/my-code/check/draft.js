// The learner's code. It is kept in this browser, apart from the board, so no link or file has it.

import { readStored, writeStored } from "../../../ui/storage.js";
import { languageOf } from "./language.js";

/** @import { ProgramLanguage } from "./language.js" */

const KEY = "bfs-playground-code";
/** The programs that a paste or another tab replaced, the latest first. */
const EARLIER_KEY = "bfs-playground-earlier-code";
const MAX_EARLIER = 10;

/** @returns {string[]} */
function storedEarlier() {
  try {
    return JSON.parse(readStored(EARLIER_KEY) ?? "[]").map(String);
  } catch {
    return [];
  }
}

export class Draft {
  #source = "";
  /** @type {ProgramLanguage} */
  #language = "python";
  /** Whether the language was picked by hand. That holds until the text looks like another one. */
  #isChosen = false;
  /** What this tab last read or wrote. */
  #stored = readStored(KEY) ?? "";
  #earlier = storedEarlier();
  #isKept = true;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    this.write(this.#stored);
  }

  get source() {
    return this.#source;
  }

  get language() {
    return this.#language;
  }

  /** False where the browser's storage is full, or closed to the page. */
  get isKept() {
    return this.#isKept;
  }

  get hasEarlier() {
    return this.#earlier.some((it) => it !== this.#source);
  }

  /** Keeps the program among the earlier ones, before another takes its place. */
  setAside(source = this.#source) {
    this.#keepEarlier([source, ...this.#earlier, ...storedEarlier()]);
  }

  /** Goes round the earlier programs, and gives the next. */
  takeEarlier() {
    const others = [...this.#earlier, ...storedEarlier()].filter((it) => it !== this.#source);
    this.#keepEarlier([...others.filter((it) => it !== others[0]), this.#source]);
    return others[0] ?? this.#source;
  }

  /** @param {string[]} sources */
  #keepEarlier(sources) {
    this.#earlier = [...new Set(sources)].filter((it) => it.trim()).slice(0, MAX_EARLIER);
    writeStored(EARLIER_KEY, JSON.stringify(this.#earlier));
  }

  /** @param {string} source */
  write(source) {
    const detected = languageOf(source);
    this.#isChosen &&= detected === languageOf(this.#source);
    if (!this.#isChosen) this.#language = detected;
    this.#source = source;
    this.#redraw();
    if (source === this.#stored && this.#isKept) return;
    const stored = readStored(KEY) ?? "";
    // Another tab has written since.
    if (stored !== this.#stored) this.setAside(stored);
    this.#isKept = writeStored(KEY, source);
    this.#stored = this.#isKept ? source : stored;
  }

  /** @param {ProgramLanguage} language */
  choose(language) {
    this.#language = language;
    this.#isChosen = true;
    this.#redraw();
  }
}
