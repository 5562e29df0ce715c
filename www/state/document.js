// The board that is being worked on: its scene, its text, and its history.

import { edit, outline, read, write, writeLink } from "../../build/core.js";
import { kindOf } from "../kinds/index.js";
import { History } from "./history.js";

/** @import { Algorithm, Edit, Problem, Scene } from "../../build/core.js" */
/** @import { CoreError } from "../engine/jobs.js" */
/**
 * @typedef {object} Board what undo brings back
 * @property {Scene} scene never changed once it is in the history
 * @property {boolean} isChosen whether its rules were chosen and not detected
 * @property {string} [text] as it was given, until the board is edited
 * @property {string[]} [alternatives] the other rule sets that it fits, where they are known
 *
 * @typedef {{ isDrag: boolean }} Gesture commits in a row with the same one are undone together
 *
 * @typedef {object} Listener
 * @property {() => void} redraw
 * @property {() => Partial<Scene>} watched the parts of the scene that change without an edit
 * @property {(old: Problem, gesture?: Gesture) => void} onReplace must call `settle`, now or later
 * @property {(error: CoreError) => void} onError
 */

/** Boards past this are too big for the text box, and for reading again after each edit. */
const MAX_TEXT_CELLS = 200 * 200;

/** What an edit starts afresh. */
const UNPLAYED = { move: 0, exhaustive: false };

/** @type {WeakMap<Problem[], string>} */
const judgeTexts = new WeakMap();

export class BoardDocument {
  #board;
  #outline;
  #history = new History();
  /** @type {{ error: CoreError, text?: string } | undefined} */
  #badInput;
  /** What the last commit was part of. @type {Gesture | undefined} */
  #gesture;
  #listener;

  /** @param {Board} board @param {Listener} listener */
  constructor(board, listener) {
    this.#board = board;
    this.#listener = listener;
    this.#outline = outline(this.problem, this.scene.algorithm);
  }

  get scene() {
    return this.#board.scene;
  }

  /** The case that is shown. */
  get problem() {
    return this.scene.cases[this.scene.case];
  }

  get outline() {
    return this.#outline;
  }

  get isChosen() {
    return this.#board.isChosen;
  }

  /** The last input that could not be read, with its error. The board stays as it was. */
  get badInput() {
    return this.#badInput;
  }

  /** The board as it is being watched. @returns {Board} */
  get snapshot() {
    return { ...this.#board, scene: { ...this.scene, ...this.#listener.watched() } };
  }

  get text() {
    this.#board.text ??= write(this.scene.cases);
    return this.#board.text;
  }

  /** The text as the judge would give it, whichever form it was pasted in. */
  get judgeText() {
    if (!judgeTexts.has(this.scene.cases))
      judgeTexts.set(this.scene.cases, write(this.scene.cases));
    return judgeTexts.get(this.scene.cases) ?? "";
  }

  get isInJudgeForm() {
    const given = this.#board.text;
    return given === undefined || given.replaceAll("\r", "").trimEnd() === this.judgeText;
  }

  get hasLongText() {
    const cells = this.scene.cases.reduce((sum, it) => sum + kindOf(it).cellCount(it), 0);
    return cells > MAX_TEXT_CELLS;
  }

  get link() {
    return writeLink(this.snapshot.scene) ?? null;
  }

  /** The other rule sets that the text fits. @returns {string[]} */
  get alternatives() {
    const board = this.#board;
    const { rules } = this.problem;
    try {
      board.alternatives ??= this.hasLongText ? [] : read(this.text, { rules }).alternatives;
    } catch {
      // A drawing can lack what its text needs, such as an exit.
      board.alternatives = [];
    }
    return board.alternatives;
  }

  /** @param {"undo" | "redo"} direction */
  canTravel(direction) {
    return this.#history.canTravel(direction);
  }

  /** Puts another board in place, undoably. @param {Board} board @param {Gesture} [gesture] */
  commit(board, gesture) {
    if (!gesture || gesture !== this.#gesture) this.#history.record(this.snapshot);
    this.#show(board, gesture);
  }

  /**
   * Changes the shown case, and stays at the same time in its search.
   * @param {Partial<Problem>} change
   * @param {Gesture} [gesture]
   */
  edit(change, gesture) {
    const { scene, isChosen, text, alternatives } = this.snapshot;
    const problem = /** @type {Problem} */ ({ ...this.problem, ...change });
    const isSameText = Object.keys(change).every((key) => key === "order");
    const reading = isSameText && { text, alternatives };
    const cases = scene.cases.with(scene.case, problem);
    this.commit({ scene: { ...scene, ...UNPLAYED, cases }, isChosen, ...reading }, gesture);
  }

  /** Replaces the shown case, and shows its finished search. @param {Problem} problem */
  replace(problem) {
    const { scene, isChosen } = this.snapshot;
    const cases = scene.cases.with(scene.case, problem);
    this.commit({ scene: { ...scene, ...UNPLAYED, cases, time: undefined }, isChosen });
  }

  /** Adds or removes cases. @param {Problem[]} cases @param {number} shown */
  replaceCases(cases, shown) {
    const { scene, ...board } = this.snapshot;
    const next = { ...scene, ...UNPLAYED, cases, case: shown, time: undefined };
    this.commit({ ...board, text: undefined, alternatives: undefined, scene: next });
  }

  /** Shows another case, or another of an answer's searches. That is no step of undo. @param {Partial<Pick<Scene, "case" | "pass">>} part */
  watch(part) {
    const { snapshot } = this;
    this.#show({
      ...snapshot,
      scene: { ...snapshot.scene, ...UNPLAYED, ...part, time: undefined },
    });
  }

  /** What one of the core's edits would make of a problem. @param {Edit} change @param {Problem} [problem] */
  preview(change, problem = this.problem) {
    return edit(problem, change);
  }

  /** Makes one of the core's edits to the shown case. @param {Edit} change */
  apply(change) {
    this.attempt(() => this.replace(this.preview(change)));
  }

  /** @param {Algorithm | undefined} algorithm */
  chooseAlgorithm(algorithm) {
    const { snapshot } = this;
    this.commit({
      ...snapshot,
      scene: { ...snapshot.scene, ...UNPLAYED, algorithm, time: undefined },
    });
  }

  /** Takes back a gesture that turned out to be something else. @param {Gesture} gesture */
  abandon(gesture) {
    const board = gesture === this.#gesture && this.#history.forgetLast();
    if (board) this.#show(board);
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    const board = this.#history.travel(this.snapshot, direction);
    if (board) this.#show(board);
  }

  /**
   * Runs `action`, and keeps the error if the core rejects its input.
   * @param {() => void} action
   * @param {string} [text] the input, to be kept in the text box
   */
  attempt(action, text) {
    try {
      action();
    } catch (caught) {
      const error = /** @type {CoreError} */ (caught);
      if (error.name !== "InputError") throw error;
      this.#badInput = { error, text };
      this.#listener.onError(error);
      this.#listener.redraw();
    }
  }

  dismissError() {
    this.#badInput = undefined;
    this.#listener.redraw();
  }

  /** Brings the outline up to date, and drops an algorithm that does not apply to the new board. */
  settle() {
    const { scene, problem } = this;
    this.#outline = outline(problem, scene.algorithm);
    if (!scene.algorithm || this.#outline.algorithms.includes(scene.algorithm)) return;
    this.#board = { ...this.#board, scene: { ...scene, algorithm: undefined } };
    this.#outline = outline(problem);
  }

  /** @param {Board} board @param {Gesture} [gesture] */
  #show(board, gesture) {
    const old = this.problem;
    this.#board = board;
    this.#gesture = gesture;
    this.#badInput = undefined;
    this.#listener.onReplace(old, gesture);
  }
}
