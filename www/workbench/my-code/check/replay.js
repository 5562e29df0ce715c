// A program's recorded queue, in the form of the core's Replay, so that the page plays it like any
// search. A step is a pop, and its parts are the pushes that follow it.

import { Mark } from "../../../core/constants.js";

/** @import { Following } from "../../../../build/checker.js" */
/** @import { Entry, Moment, Time, Unit } from "../../../../build/core.js" */
/** @import { RecordedEvent } from "./runners/runner.js" */
/**
 * @typedef {object} Details
 * @property {number} queue
 * @property {number} takenAt the index of the pop that takes a push's entry; Infinity if none does
 * @property {Time} time
 *
 * @typedef {Following["steps"][number] & Details} Operation a push or a pop
 * @typedef {{ size: number, arrivals?: Uint32Array }} Board
 */

/** How many entries of each end of the queue a moment has. */
const SHOWN_ENTRIES = 24;

/** @param {{ cell: number, label: number }} operation @returns {Entry} */
export const entryOf = ({ cell, label }) => ({
  cell,
  label,
  plane: 0,
  estimate: 0,
  backward: false,
  tiles: [],
});

/**
 * Gives each operation its time, and matches each pop with its push.
 * @param {Following["steps"]} steps @param {RecordedEvent[]} events @returns {Operation[]}
 */
function operationsOf(steps, events) {
  /** The pushes that wait, by their queue and their entry. @type {Map<string, Operation[]>} */
  const waiting = new Map();
  let [step, part] = [-1, 0];
  return steps.map((given, index) => {
    const { queue, entry, isBack } = events[given.event];
    const key = `${queue}: ${entry}`;
    const twins = waiting.get(key) ?? [];
    waiting.set(key, twins);
    if (given.isPush) {
      const time = step < 0 ? { step: 0, part: 0 } : { step, part: ++part };
      const push = { ...given, queue, time, takenAt: Infinity };
      twins.push(push);
      return push;
    }
    const push = isBack ? twins.pop() : twins.shift();
    if (push) push.takenAt = index;
    [step, part] = [step + 1, 1];
    return { ...given, queue, time: { step, part }, takenAt: index };
  });
}

export class ProgramReplay {
  /** The index of each pop. @type {number[]} */
  #pops;
  /** The index of each queue's last operation. */
  #lastUses;
  #board;
  #fault;

  /** @param {Following} following @param {RecordedEvent[]} events @param {Board} board */
  constructor({ steps, fault }, events, board) {
    const walked = steps.filter(({ isHazard }) => !isHazard);
    /** @readonly */
    this.operations = operationsOf(walked, events);
    this.#pops = this.operations.flatMap(({ isPush }, index) => (isPush ? [] : [index]));
    this.#lastUses = new Map(this.operations.map(({ queue }, index) => [queue, index]));
    this.#board = board;
    this.#fault = fault;
    /** @readonly */
    this.isStack = walked.some(({ event }) => events[event].isBack);
    /** None where the fault is that the program ends. @readonly */
    this.faulty = fault && this.operations.find(({ event }) => event >= steps[fault.step]?.event);
    /** @readonly */
    this.faultTime = fault && (this.faulty?.time ?? { step: this.#pops.length, part: 0 });
  }

  /** The operations of the step that is shown, as far as it has got. @param {Time} time */
  stepAt(time) {
    const done = this.#doneAt(time);
    return this.operations.slice(this.#pops.findLast((index) => index < done) ?? 0, done);
  }

  extent() {
    let [size, peakFrontier] = [0, 0];
    for (const { isPush } of this.operations) {
      size += isPush ? 1 : -1;
      peakFrontier = Math.max(peakFrontier, size);
    }
    const steps = this.#pops.length;
    return { steps, peakFrontier, queued: this.operations.length - steps, bytes: 0 };
  }

  /** @param {Time} time @returns {Moment} */
  moment(time) {
    const [first, ...pushes] = this.stepAt(time);
    const current = first?.isPush === false && first.cell >= 0 ? entryOf(first) : undefined;
    const waiting = this.#waitingAt(time).map(entryOf);
    const tried = this.#triedAt(time, pushes.at(-1));
    return {
      phase: tried
        ? { kind: "checked", move: 0, result: tried.isWrong ? "seen" : "queued" }
        : { kind: "expanded" },
      step: time.step + Math.sign(time.part),
      current,
      isRoot: false,
      neighbour: tried?.entry,
      added: pushes.length,
      firstMove: 0,
      results: [],
      head: waiting.slice(0, SHOWN_ENTRIES),
      tail: waiting.slice(SHOWN_ENTRIES).slice(-SHOWN_ENTRIES),
      waiting: waiting.length,
    };
  }

  /** @param {Time} time @returns {[Uint8Array, Float32Array]} */
  marks(time) {
    const [status, labels] = [new Uint8Array(this.#board.size), new Float32Array(this.#board.size)];
    for (const { isPush, cell, label } of this.operations.slice(0, this.#doneAt(time))) {
      if (status[cell] & Mark.Done || (isPush && status[cell])) continue;
      status[cell] = isPush ? Mark.Waiting : Mark.Done;
      labels[cell] = label;
    }
    return [status, labels];
  }

  /** @param {Time} time @param {Unit} unit @param {number} count @returns {Time} */
  seek(time, unit, count) {
    const clamp = (/** @type {number} */ value, /** @type {number} */ most) =>
      Math.max(0, Math.min(most, value));
    if (unit === "check") {
      const index = this.#doneAt(time) - 1 + count;
      if (index < this.operations.length) return this.operations[Math.max(0, index)].time;
      return { step: this.#pops.length, part: 0 };
    }
    const from = time.step + (count < 0 ? Math.sign(time.part) : 0);
    return { step: clamp(from + count, this.#pops.length), part: 0 };
  }

  /** @returns {[Uint32Array, Uint32Array]} */
  route() {
    return [new Uint32Array(), new Uint32Array()];
  }

  hazardArrivals() {
    return this.#board.arrivals ?? new Uint32Array();
  }

  /** How many operations are done. @param {Time} time */
  #doneAt({ step, part }) {
    const [start = this.operations.length, end = this.operations.length] = this.#pops.slice(
      step,
      step + 2,
    );
    return Math.min(start + part, end);
  }

  /** In the order in which the program goes on to take them. @param {Time} time */
  #waitingAt(time) {
    const done = this.#doneAt(time);
    // What is left in a queue that the program has finished with is not waiting.
    const isInUse = (/** @type {number} */ queue) => (this.#lastUses.get(queue) ?? 0) >= done - 1;
    const waiting = this.operations
      .slice(0, done)
      .filter(({ takenAt, queue, cell }) => takenAt >= done && cell >= 0 && isInUse(queue));
    if (this.isStack) waiting.reverse();
    return waiting.sort((a, b) => (a.takenAt === b.takenAt ? 0 : a.takenAt - b.takenAt));
  }

  /** The cell to mark beside the current one. @param {Time} time @param {Operation} [push] */
  #triedAt(time, push) {
    const { faulty } = this;
    const cell = this.#fault?.cell ?? -1;
    if (time.part === 0) return undefined;
    if (faulty && cell >= 0 && faulty === this.stepAt(time).at(-1))
      return { entry: { ...entryOf(faulty), cell }, isWrong: true };
    return push && push.cell >= 0 ? { entry: entryOf(push), isWrong: false } : undefined;
  }
}
