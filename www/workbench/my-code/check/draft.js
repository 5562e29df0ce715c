// The learner's code. It is kept in this browser, apart from the board, so no link or file has it.

import { readStored, writeStored } from "../../../ui/storage.js";
import { languageOf } from "./language.js";

/** @import { ProgramLanguage } from "./language.js" */

const KEY = "bfs-playground-code";

export class Draft {
  #source = "";
  /** @type {ProgramLanguage} */
  #language = "python";
  /** Whether the language was picked by hand. That holds until the text looks like another one. */
  #isChosen = false;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    this.write(readStored(KEY) ?? "");
  }

  get source() {
    return this.#source;
  }

  get language() {
    return this.#language;
  }

  /** @param {string} source */
  write(source) {
    const detected = languageOf(source);
    this.#isChosen &&= detected === languageOf(this.#source);
    if (!this.#isChosen) this.#language = detected;
    this.#source = source;
    this.#redraw();
    writeStored(KEY, source);
  }

  /** @param {ProgramLanguage} language */
  choose(language) {
    this.#language = language;
    this.#isChosen = true;
    this.#redraw();
  }
}
