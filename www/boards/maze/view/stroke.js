// Drawing on a maze. One stroke, from press to release, is one step of undo.

import { CellCode } from "../../../core/constants.js";
import { cellAt } from "../../grid.js";
import { mazeRun } from "./frame.js";
import { endsKeepTheirCells, inkAt } from "./ink.js";

/** @import { Store } from "../../../state/store.js" */
/** @import { Position } from "../../grid.js" */
/** @import { Tool } from "../../kind.js" */
/** @import { Maze } from "./frame.js" */

/** The default tool moves these, and never erases them. @param {number} code */
const isPiece = (code) =>
  [CellCode.Exit, CellCode.Source, CellCode.Lever, CellCode.Hazard].includes(code) ||
  (code >= CellCode.FirstKey && code < CellCode.RightWall);

export class Stroke {
  isDrag = true;
  #store;
  /** @type {Maze} */
  #before;
  /** The stroke's own copy, so that a big board is copied once and not at every move. */
  #cells;
  /** @type {"start" | "goal" | number} */
  #ink;
  #last;
  #opensEnds;
  #sparesPieces;
  /** Where the piece that is being dragged began, and where it is. @type {{ from: number, at: number } | undefined} */
  #dragged;
  /** The maze as this stroke left it. */
  #latest;

  /** @param {Store} store @param {Position} position on the board @param {Tool} [tool] */
  constructor(store, position, tool = store.view.tool) {
    this.#store = store;
    this.#before = mazeRun(store).problem;
    this.#cells = this.#before.cells.slice();
    this.#latest = store.document.problem;
    this.#last = position;
    const cell = cellAt(this.#before, position) ?? 0;
    // Where there are no walls, sources are what the default tool toggles.
    const { brushes } = mazeRun(store).outline.board;
    const hasWalls = brushes.includes(CellCode.Wall) || this.#before.thinWalls;
    this.#sparesPieces = tool === "default" && Boolean(hasWalls);
    if (this.#sparesPieces && isPiece(this.#cells[cell])) this.#dragged = { from: cell, at: cell };
    this.#opensEnds = !endsKeepTheirCells(mazeRun(store));
    this.#ink = inkAt(mazeRun(store), cell, tool);
    this.extend([position]);
  }

  /** Whether something else, such as undo or a script, has replaced the board under it. */
  get isOver() {
    return this.#store.document.problem !== this.#latest;
  }

  /** @param {Position[]} positions where the pointer has been since the last call */
  extend(positions) {
    const ink = this.#ink;
    if (this.isOver) return;
    if (typeof ink === "string") {
      this.#moveMarker(ink, positions[positions.length - 1]);
      return;
    }
    if (this.#dragged) {
      this.#movePiece(this.#dragged, positions[positions.length - 1]);
      return;
    }
    let isChanged = false;
    for (const position of positions) {
      for (const cell of this.#lineTo(position)) {
        const isMarker = cell === this.#before.start || cell === this.#before.goal;
        const staysOpen = isMarker && this.#opensEnds && ink !== CellCode.Open;
        if (this.#cells[cell] === ink || staysOpen) continue;
        if (this.#sparesPieces && isPiece(this.#cells[cell])) continue;
        this.#cells[cell] = ink;
        isChanged = true;
      }
    }
    if (isChanged) this.#commit();
  }

  abandon() {
    this.#store.document.abandon(this);
  }

  #commit(markers = {}) {
    this.#store.document.edit({ cells: this.#cells, ...markers }, this);
    this.#latest = this.#store.document.problem;
  }

  /**
   * A marker leaves the cells that it only passes as they were.
   * @param {"start" | "goal"} marker
   * @param {Position} position
   */
  #moveMarker(marker, position) {
    const maze = mazeRun(this.#store).problem;
    const [from, to] = [maze[marker], cellAt(maze, position)];
    if (from === undefined || to === undefined) return;
    const isOtherMarker = to !== from && (to === maze.start || to === maze.goal);
    const under = this.#opensEnds ? CellCode.Open : this.#cells[to];
    const isUnchanged = to === from && this.#cells[to] === under;
    if (isOtherMarker || isUnchanged) return;
    this.#cells[from] = this.#before.cells[from];
    this.#cells[to] = under;
    this.#commit({ [marker]: to });
  }

  /** @param {{ from: number, at: number }} piece @param {Position} position */
  #movePiece(piece, position) {
    const { cells, start, goal } = this.#before;
    const to = cellAt(this.#before, position);
    if (to === undefined || to === start || to === goal) return;
    if (this.#cells[to] !== CellCode.Open && this.#cells[to] !== CellCode.Wall) return;
    this.#cells[piece.at] = piece.at === piece.from ? CellCode.Open : cells[piece.at];
    this.#cells[to] = cells[piece.from];
    piece.at = to;
    this.#commit();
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
