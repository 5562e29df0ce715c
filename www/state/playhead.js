// Where the timeline stands, and how it moves. It runs over a search or over a puzzle's solution.

/** @import { Unit } from "../../build/core.js" */
/** @import { Store } from "./store.js" */

/** At normal speed a long search is played in about this time, and a short one no slower than this. */
const WHOLE_SECONDS = 12;
const STEPS_A_SECOND = 3;
const LOOP_PAUSE_SECONDS = 1.2;

export class Playhead {
  /** In the search; past its end for the finished picture. */
  tick = Infinity;
  /** In a puzzle's solution; fractional while a tile slides. */
  move = 0;
  /** Whether a puzzle shows its search and not its solution. */
  showsSearch = false;
  isPlaying = false;
  /** @type {Unit} */
  unit = "dequeue";
  speed = 1;
  loops = false;
  /** The first and last step that are played. @type {[number, number] | undefined} */
  stretch;
  /** Units that are due but not yet taken; negative during a loop's pause. */
  #due = 0;
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  get isOnSolution() {
    return (
      this.#store.outline.kind === "puzzle" && !(this.showsSearch && this.#store.outline.traced)
    );
  }

  /** Ticks in a step. */
  get stride() {
    return this.#store.outline.ways.length + 2;
  }

  /** The timeline's length, in steps or moves. */
  get length() {
    const { lanes } = this.#store;
    if (this.isOnSolution) return Math.max(0, (lanes[0].solution?.path.length ?? 0) - 1);
    return Math.max(...lanes.map((lane) => lane.extent?.steps ?? 0));
  }

  get position() {
    return Math.min(
      this.length,
      Math.ceil(this.isOnSolution ? this.move : this.tick / this.stride),
    );
  }

  /** The step that a Scene keeps; none for a finished search. */
  get step() {
    const isOver = this.length > 0 && this.position === this.length;
    if (this.isOnSolution || this.tick === Infinity || isOver) return undefined;
    return Math.ceil(this.tick / this.stride);
  }

  /** @param {number | undefined} step */
  restore(step) {
    this.tick = step === undefined ? Infinity : step * this.stride;
    this.move = 0;
    this.showsSearch = step !== undefined;
  }

  /** @param {number} position */
  goTo(position) {
    this.pause();
    this.#place(position);
  }

  /** Pauses at a tick of the search. @param {number} tick */
  goToTick(tick) {
    this.pause();
    this.showsSearch = true;
    this.tick = tick;
  }

  /** @param {1 | -1} direction */
  stepBy(direction) {
    this.pause();
    if (direction > 0 && !this.isOnSolution && this.tick === Infinity) this.tick = 0;
    else this.#shift(direction);
  }

  play() {
    if (this.#isAtEnd) this.#place(this.#bounds[0]);
    this.isPlaying = true;
    this.#due = 0;
    this.#store.changed();
  }

  pause() {
    this.isPlaying = false;
    this.move = Math.round(this.move);
    this.#store.changed();
  }

  /** @param {number} seconds since the last frame */
  advance(seconds) {
    if (!this.isPlaying || this.#store.isSolving) return;
    if (this.#isAtEnd) {
      this.#due += seconds;
      if (!this.loops || this.length === 0) this.pause();
      else if (this.#due > LOOP_PAUSE_SECONDS) this.play();
      return;
    }
    this.#due += seconds * this.speed * this.#rate;
    const count = this.isOnSolution ? this.#due : Math.floor(this.#due);
    this.#due -= count;
    this.#shift(count);
    if (this.#isAtEnd) {
      this.#place(this.#bounds[1]);
      this.#due = 0;
    }
  }

  get #bounds() {
    const [first, last] = (!this.isOnSolution && this.stretch) || [0, Infinity];
    return [Math.min(first, this.length), Math.min(last, this.length)];
  }

  get #isAtEnd() {
    const last = this.#store.isSolving ? Number.MAX_VALUE : this.#bounds[1];
    return (this.isOnSolution ? this.move : this.tick / this.stride) >= last;
  }

  /** Units a second. Only dequeues are so many that they need hurrying. */
  get #rate() {
    const [first, last] = this.#bounds;
    const isHurried = !this.isOnSolution && this.unit === "dequeue";
    return Math.max(STEPS_A_SECOND, isHurried ? (last - first) / WHOLE_SECONDS : 0);
  }

  /** @param {number} position */
  #place(position) {
    if (this.isOnSolution) this.move = position;
    else this.tick = position * this.stride;
  }

  /** @param {number} count */
  #shift(count) {
    if (this.isOnSolution) {
      this.move = Math.max(0, Math.min(this.length, this.move + count));
      return;
    }
    const tick = Math.min(this.tick, this.length * this.stride);
    // Past the end of the shorter search, the longer one sets the pace.
    const lane = this.#store.lanes.find(({ lastTick }) => lastTick >= tick + (count > 0 ? 1 : 0));
    this.tick = lane?.replay?.seek(tick, this.unit, count) ?? this.tick;
  }
}
