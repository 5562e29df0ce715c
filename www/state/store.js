// The state of one element: the board, its searches, the playhead and the undo history.

import { mistakenScene, outline, write, writeLink } from "../../build/core.js";
import { Runner } from "../engine/runner.js";
import { Alternatives } from "./alternatives.js";
import { isSameFrame } from "./cells.js";
import { History } from "./history.js";
import { Inquiry } from "./inquiry.js";
import { Lane } from "./lane.js";
import { Playhead } from "./playhead.js";
import { Stroke } from "./stroke.js";
import { WHOLE } from "./view.js";

/** @import { Algorithm, Mistake, Outline, Scene, Solution } from "../../build/core.js" */
/** @import { Failure } from "../engine/jobs.js" */
/**
 * @typedef {object} Board what undo brings back
 * @property {Scene} scene never changed once it is in the history
 * @property {boolean} isChosen whether its rules were chosen and not detected
 * @property {string} [text] as it was given, until the board is edited
 * @property {string[]} [alternatives] the other rule sets that it fits, where they are known
 *
 * @typedef {"toggle" | "start" | "goal" | "look" | "swap" | "target" | number} Tool a number is a brush
 * @typedef {{ cell: number, plane?: number }} Place
 * @typedef {object} Listener
 * @property {() => void} onChange
 * @property {(solution: Solution) => void} onSolve
 * @property {(error: Failure) => void} onError
 */

/** While a board too big to trace is drawn on, solving waits for a pause this long. */
const STROKE_PAUSE_MS = 80;

export class Store {
  history = new History();
  playhead = new Playhead(this);
  alternatives = new Alternatives(this);
  inquiry = new Inquiry(this);
  /** @type {Lane[]} */
  lanes = [];
  /** What runs beside the scene's own search. @type {{ algorithm?: Algorithm, mistake?: Mistake } | undefined} */
  rival;
  /** Whether an unsolvable puzzle is searched all the same. */
  isExhaustive = false;
  /** The last input that was refused; the board stays as it was. @type {{ error: Failure, text?: string } | undefined} */
  refusal;
  /** The cell that is pointed at or focused. @type {Place | undefined} */
  focus;
  /** @type {Tool} */
  tool = "toggle";
  /** A puzzle's cell that is picked for a swap. @type {number | undefined} */
  picked;
  showsHint = false;
  /** The tiles before the last slide, and when it was made. @type {{ tiles: Uint8Array, at: number } | undefined} */
  slid;
  /** How far the board is zoomed in, and its middle as a share of its width and height. */
  camera = WHOLE;
  #isAwake = false;
  /** What the last commit was part of. @type {unknown} */
  #gesture;
  #pauseTimer = 0;
  #listener;

  /** @param {Board} board @param {WebAssembly.Module} module @param {Listener} listener */
  constructor(board, module, listener) {
    this.#listener = listener;
    this.runner = new Runner(module);
    this.board = board;
    this.outline = outline(board.scene);
    this.playhead.restore(board.scene.step);
    this.lanes = [new Lane(board.scene, this.outline)];
  }

  get scene() {
    return this.board.scene;
  }

  /** The board with the step that is shown. @returns {Board} */
  get snapshot() {
    return { ...this.board, scene: { ...this.scene, step: this.playhead.step } };
  }

  get text() {
    this.board.text ??= write(this.scene);
    return this.board.text;
  }

  get link() {
    return writeLink(this.snapshot.scene) ?? null;
  }

  /** @returns {Solution | null} */
  get result() {
    const { solution } = this.lanes[0];
    if (solution) solution.alternatives = this.alternatives.ids;
    return solution ?? null;
  }

  get isSolving() {
    return this.lanes.some(({ status }) => status === "solving" || status === "waiting");
  }

  changed() {
    this.#listener.onChange();
  }

  /**
   * Puts another board in place, undoably.
   * @param {Board} board
   * @param {unknown} [gesture] commits in a row with the same one are undone together
   */
  commit(board, gesture) {
    if (gesture === undefined || gesture !== this.#gesture) this.history.record(this.snapshot);
    this.#show(board, gesture);
  }

  /**
   * Changes the scene, and keeps the rules and the step.
   * @param {Partial<Scene>} change
   * @param {unknown} [gesture]
   */
  edit(change, gesture) {
    const { isChosen, text, alternatives, scene } = this.snapshot;
    const isSameText = Object.keys(change).every((key) => key === "algorithm" || key === "order");
    const reading = isSameText && { text, alternatives };
    this.commit({ scene: { ...scene, ...change }, isChosen, ...reading }, gesture);
  }

  /** Takes back a gesture that turned out to be something else. @param {unknown} gesture */
  abandon(gesture) {
    const board = gesture === this.#gesture && this.history.past.pop();
    if (board) this.#show(board);
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    const board = this.history.travel(this.snapshot, direction);
    if (board) this.#show(board);
  }

  /**
   * Runs `action`, and shows the error if it is refused.
   * @param {() => void} action
   * @param {string} [text] the input, to be kept in the text box
   */
  attempt(action, text) {
    try {
      action();
    } catch (caught) {
      const error = /** @type {Failure} */ (caught);
      if (error.name !== "InputError") throw error;
      this.refusal = { error, text };
      this.#listener.onError(error);
      this.changed();
    }
  }

  /** @param {Store["rival"]} rival */
  compareWith(rival) {
    this.rival = rival;
    this.playhead.showsSearch ||= Boolean(rival);
    this.solve();
  }

  /** Drops every search and starts again, so that nothing of the old ones can be shown. */
  solve() {
    this.#clearLanes();
    if (this.rival) {
      const { algorithm = "bfs", mistake } = this.rival;
      const scene = { ...(mistake ? mistakenScene(this.scene, mistake) : this.scene), algorithm };
      this.lanes.push(new Lane(scene, outline(scene), mistake));
    }
    this.#startLanes();
  }

  cancel() {
    for (const lane of this.lanes) lane.halt("cancelled");
    this.playhead.pause();
  }

  /** Asleep, only instant searches run. @param {boolean} isAwake */
  setAwake(isAwake) {
    this.#isAwake = isAwake;
    if (!isAwake) for (const lane of this.lanes) lane.halt("waiting");
    this.#startLanes();
  }

  /** Frees all that is held in wasm and in the worker. `solve` takes it up again. */
  release() {
    const [{ solution }] = this.lanes;
    this.#clearLanes();
    this.lanes[0].solution = solution;
    this.alternatives.drop();
    this.inquiry.drop();
    this.runner.release();
  }

  #clearLanes() {
    clearTimeout(this.#pauseTimer);
    for (const lane of this.lanes) lane.free();
    this.lanes = [new Lane(this.scene, this.outline)];
    this.changed();
  }

  #startLanes() {
    for (const lane of this.lanes) {
      if (lane.status !== "waiting" || !(this.#isAwake || lane.isInstant)) continue;
      const subject = {
        scene: lane.mistake ? this.scene : lane.scene,
        exhaustive: this.isExhaustive,
      };
      let isTold = false;
      lane.start(this.runner, subject, () => {
        const result = lane === this.lanes[0] && !isTold && this.result;
        isTold ||= Boolean(result);
        if (result) this.#listener.onSolve(result);
        else if (lane === this.lanes[0] && lane.error) this.#listener.onError(lane.error);
        this.changed();
      });
    }
  }

  /** @param {Board} board @param {unknown} [gesture] */
  #show(board, gesture) {
    const [old, { scene }] = [this.scene, board];
    const isHeavyStroke =
      gesture instanceof Stroke && !this.outline.traced && !this.lanes[0].isInstant;
    this.board = board;
    this.#gesture = gesture;
    this.refusal = this.picked = this.slid = undefined;
    this.showsHint = this.isExhaustive = false;
    this.alternatives.drop();
    this.inquiry.drop();
    if (!isSameFrame(old, scene)) {
      this.focus = undefined;
      this.camera = WHOLE;
    }
    if (old.rules !== scene.rules) {
      this.rival = undefined;
      this.tool = "toggle";
    }
    if (isHeavyStroke) {
      this.#clearLanes();
      this.#pauseTimer = setTimeout(() => this.#settle(), STROKE_PAUSE_MS);
    } else {
      this.#settle();
    }
  }

  #settle() {
    const { scene } = this;
    this.outline = outline(scene);
    const applies = (/** @type {Algorithm | undefined} */ it) =>
      !it || this.outline.algorithms.includes(it);
    if (!applies(this.rival?.algorithm)) this.rival = undefined;
    if (!applies(scene.algorithm)) {
      this.board = { ...this.board, scene: { ...scene, algorithm: undefined } };
      this.outline = outline(this.scene);
    }
    this.playhead.restore(scene.step);
    this.playhead.showsSearch ||= Boolean(this.rival);
    this.playhead.isPlaying &&= scene.step !== undefined;
    this.solve();
  }
}
