// The boards that are kept while another is shown: the last of each kind, and the reader's own.

/** @import { Problem } from "../../build/core.js" */
/** @import { Board } from "./document.js" */

/** What was only pasted is also where it came from, so fewer of those are kept. */
const [MAX_SET_ASIDE, MAX_PASTED] = [50, 5];

/** @param {Board} board */
const kindNameOf = ({ scene }) => scene.cases[0].kind;

/** @param {Board} a @param {Board} b */
const isSame = (a, b) => a.scene.cases === b.scene.cases && a.draft === b.draft;

/** @param {Board} board */
export const isOwn = (board) => !board.isUneditedExample || board.draft !== undefined;

export class Shelf {
  /** The board that each kind was left on. @type {Map<Problem["kind"], Board>} */
  #parked = new Map();
  /** The reader's own boards whose place another took, the latest first. @type {Board[]} */
  #setAside = [];

  /** @param {Problem["kind"]} kind */
  parked(kind) {
    return this.#parked.get(kind);
  }

  /** All that is kept apart from the board that is shown. @param {Board} shown */
  contents(shown) {
    const parked = [...this.#parked.values()].filter((it) => kindNameOf(it) !== kindNameOf(shown));
    const isElsewhere = (/** @type {Board} */ it) =>
      [shown, ...parked].some((other) => isSame(it, other));
    return { parked, setAside: this.#setAside.filter((it) => !isElsewhere(it)) };
  }

  /** @param {{ parked: Board[], setAside: Board[] }} contents */
  fill({ parked, setAside }) {
    for (const board of parked) this.park(board);
    this.#setAside = setAside;
  }

  /** @param {Board} board */
  park(board) {
    this.#parked.set(kindNameOf(board), board);
  }

  /** @param {(setAside: Board[]) => Board[]} change */
  change(change) {
    const boards = change(this.#setAside);
    const surplus = boards.filter((it) => it.isPasted && !it.draft).slice(MAX_PASTED);
    this.#setAside = boards.filter((it) => !surplus.includes(it)).slice(0, MAX_SET_ASIDE);
  }

  /** A board that is shown is no longer set aside. @param {Board} board */
  take(board) {
    this.#setAside = this.#setAside.filter((it) => !isSame(it, board));
  }

  /** Sets aside the board whose place this one takes, if that is the reader's own. @param {Board} board */
  makeRoomFor(board) {
    const old = this.parked(kindNameOf(board));
    if (!old || !isOwn(old) || isSame(old, board)) return;
    this.take(board);
    this.change((boards) => [old, ...boards.filter((it) => !isSame(it, old))]);
  }
}
