// Undo and redo, within a memory budget.

/** @import { Board } from "./store.js" */

const MAX_ENTRIES = 1000;
const MAX_BYTES = 128 << 20;

export class History {
  /** @type {Board[]} */
  past = [];
  /** @type {Board[]} */
  future = [];

  /** @param {Board} board what is about to be replaced */
  record(board) {
    this.future = [];
    this.past.push(board);
    const bytes = () =>
      this.past.reduce((sum, { scene, text }) => sum + scene.cells.length + (text?.length ?? 0), 0);
    while (this.past.length > MAX_ENTRIES || (this.past.length > 1 && bytes() > MAX_BYTES)) {
      this.past.shift();
    }
  }

  /** @param {Board} current @param {"undo" | "redo"} direction */
  travel(current, direction) {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    if (from.length) to.push(current);
    return from.pop();
  }
}
