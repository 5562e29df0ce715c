// Drawing on a maze. One stroke, from press to release, is one step of undo.

import { cellAt, OPEN, SOURCE, WALL } from "./cells.js";

/** @import { Store, Tool } from "./store.js" */
/** @typedef {{ floor: number, row: number, col: number }} Position may be off the board */

export class Stroke {
  #store;
  #before;
  /** The stroke's own copy, so that a big board is copied once and not at every move. */
  #cells;
  /** @type {"start" | "goal" | number} */
  #ink;
  #last;
  /** The scene as this stroke left it. */
  #latest;

  /** @param {Store} store @param {Position} position on the board @param {Tool} [tool] */
  constructor(store, position, tool = store.tool) {
    this.#store = store;
    this.#before = this.#latest = store.scene;
    this.#cells = store.scene.cells.slice();
    this.#last = position;
    this.#ink = this.#inkAt(cellAt(store.scene, position) ?? 0, tool);
    this.extend([position]);
  }

  /** Whether something else, such as undo or a script, has replaced the board under it. */
  get isOver() {
    return this.#store.scene.cells !== this.#latest.cells;
  }

  /** @param {Position[]} positions where the pointer has been since the last call */
  extend(positions) {
    const ink = this.#ink;
    if (this.isOver) return;
    if (typeof ink === "string") {
      this.#moveMarker(ink, positions[positions.length - 1]);
      return;
    }
    let isChanged = false;
    for (const position of positions) {
      for (const cell of this.#lineTo(position)) {
        const isMarker = cell === this.#before.start || cell === this.#before.goal;
        if (this.#cells[cell] === ink || (isMarker && ink !== OPEN)) continue;
        this.#cells[cell] = ink;
        isChanged = true;
      }
    }
    if (isChanged) this.#commit();
  }

  abandon() {
    this.#store.abandon(this);
  }

  #commit(markers = {}) {
    this.#store.edit({ cells: this.#cells, ...markers }, this);
    this.#latest = this.#store.scene;
  }

  /** @param {number} cell @param {Tool} tool */
  #inkAt(cell, tool) {
    const { cells, start, goal } = this.#before;
    if (tool === "start" || tool === "goal") return tool;
    if (cell === goal) return "goal";
    if (cell === start) return "start";
    if (typeof tool === "number") return tool !== WALL && cells[cell] === tool ? OPEN : tool;
    if (cells[cell] !== OPEN) return OPEN;
    return this.#store.outline.maze?.brushes.includes(WALL) ? WALL : SOURCE;
  }

  /**
   * A marker opens the cell that it stands on, and leaves those that it only passes as they were.
   * @param {"start" | "goal"} marker
   * @param {Position} position
   */
  #moveMarker(marker, position) {
    const { scene } = this.#store;
    const [from, to] = [scene[marker], cellAt(scene, position)];
    if (from === undefined || to === undefined) return;
    if (to === from ? this.#cells[to] === OPEN : to === scene.start || to === scene.goal) return;
    this.#cells[from] = this.#before.cells[from];
    this.#cells[to] = OPEN;
    this.#commit({ [marker]: to });
  }

  /** The cells on the way, each sharing a side with the last, so that no wall has a gap. @param {Position} to */
  *#lineTo(to) {
    const from = this.#last;
    const [rows, cols] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
    this.#last = to;
    for (let down = 0, across = 0; down <= rows && across <= cols; ) {
      const row = from.row + down * Math.sign(to.row - from.row);
      const col = from.col + across * Math.sign(to.col - from.col);
      const cell = cellAt(this.#before, { floor: to.floor, row, col });
      if (cell !== undefined) yield cell;
      if ((down + 0.5) * cols < (across + 0.5) * rows) down++;
      else across++;
    }
  }
}
