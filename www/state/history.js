// Undo and redo, within a memory budget.

import { cellsIn } from "./size.js";

/** @import { Board } from "./document.js" */

const MAX_ENTRIES = 1000;
const MAX_BYTES = 128 << 20;

/** @param {Board} board */
const bytesOf = ({ scene, text = "", draft }) =>
  cellsIn(scene.cases) + text.length + (draft?.text.length ?? 0);

export class History {
  /** @type {{ undo: Board[], redo: Board[] }} */
  #stacks = { undo: [], redo: [] };

  /** @param {"undo" | "redo"} direction */
  canTravel(direction) {
    return this.#stacks[direction].length > 0;
  }

  /** @param {Board} board what is about to be replaced */
  record(board) {
    const { undo } = this.#stacks;
    this.#stacks.redo = [];
    undo.push(board);
    const isTooBig = () => undo.reduce((sum, it) => sum + bytesOf(it), 0) > MAX_BYTES;
    while (undo.length > MAX_ENTRIES || (undo.length > 1 && isTooBig())) undo.shift();
  }

  /** Gives the last board that was recorded, with no way to redo. */
  forgetLast() {
    return this.#stacks.undo.pop();
  }

  /** @param {Board} current @param {"undo" | "redo"} direction */
  travel(current, direction) {
    const board = this.#stacks[direction].pop();
    if (board) this.#stacks[direction === "undo" ? "redo" : "undo"].push(current);
    return board;
  }
}
