// One search of one scene: its progress, its result and its trace. Two lanes make a comparison.

import { perform } from "../engine/jobs.js";

/** @import { Extent, Mistake, Moment, Outline, Progress, Replay, Scene, Solution } from "../../build/core.js" */
/** @import { Failure, Job, News } from "../engine/jobs.js" */
/** @import { Runner } from "../engine/runner.js" */

/** Up to this many cells, a maze is solved before the next frame is drawn. */
const INSTANT_CELLS = 100 * 100;
const INSTANT_MS = 50;
const PUZZLE_AT_ONCE_MS = 4;

export class Lane {
  /** @type {"waiting" | "solving" | "cancelled" | "done"} */
  status = "waiting";
  /** @type {Progress | undefined} */
  progress;
  /** @type {Solution | undefined} */
  solution;
  /** @type {Failure | undefined} */
  error;
  /** @type {Replay | undefined} */
  replay;
  /** @type {Extent | undefined} */
  extent;
  /** The plane of each cell of the path. @type {Uint32Array | undefined} */
  pathPlanes;
  /** @type {Uint32Array | undefined} */
  hazardArrivals;
  /** @type {(() => void) | undefined} */
  #cancel;
  /** @type {{ tick: number, moment: Moment, marks?: [Uint8Array, Float32Array] } | undefined} */
  #frame;

  /** @param {Scene} scene @param {Outline} outline @param {Mistake} [mistake] */
  constructor(scene, outline, mistake) {
    this.scene = scene;
    this.outline = outline;
    this.mistake = mistake;
  }

  get lastTick() {
    return this.extent ? this.extent.steps * this.extent.stride : 0;
  }

  /** Whether it is over before anyone could notice. */
  get isInstant() {
    return this.outline.kind === "maze" && this.scene.cells.length <= INSTANT_CELLS;
  }

  /**
   * @param {Runner} runner
   * @param {{ scene: Scene, exhaustive: boolean }} subject the scene before any mistake changes it
   * @param {() => void} onChange
   */
  start(runner, subject, onChange) {
    const { traced, kind, algorithm } = this.outline;
    /** @type {Job} */
    const job = { kind: "search", ...subject, traced, mistake: this.mistake };
    /** @param {News} news */
    const listen = (news) => {
      this.#take(news);
      onChange();
    };
    this.status = "solving";
    // A trace must live on the thread that draws it.
    const record = (atOnceMs = 0) => {
      this.#cancel = perform(job, listen, atOnceMs);
    };
    if (this.isInstant) record(INSTANT_MS);
    else if (!traced) this.#cancel = runner.run(job, listen);
    else if (kind === "puzzle") record(PUZZLE_AT_ONCE_MS);
    else if (algorithm !== "bfs" || this.scene.step !== undefined) record();
    else {
      // Unrecorded, BFS finds the same path many times sooner, so the path can follow a drag.
      this.#cancel = perform({ ...job, traced: false }, (news) => {
        if (news.isDone) record();
        listen({ ...news, isDone: false });
      });
    }
  }

  /** Stops it if it is running. @param {"waiting" | "cancelled"} status */
  halt(status) {
    if (this.status !== "solving") return;
    this.#cancel?.();
    this.status = status;
  }

  free() {
    this.halt("cancelled");
    this.replay?.free();
    this.replay = this.extent = this.#frame = undefined;
  }

  /** @param {number} tick */
  moment(tick) {
    return this.#seek(tick)?.moment;
  }

  /** @param {number} tick */
  marks(tick) {
    const frame = this.#seek(tick);
    if (frame) frame.marks ??= this.replay?.marks(frame.tick);
    return frame?.marks;
  }

  /** @param {number} wanted */
  #seek(wanted) {
    const tick = Math.min(wanted, this.lastTick);
    if (this.replay && this.#frame?.tick !== tick) {
      this.#frame = { tick, moment: this.replay.moment(tick) };
    }
    return this.#frame;
  }

  /** @param {News} news */
  #take({ isDone, progress, solution, error, replay }) {
    this.progress = progress;
    this.solution ??= solution;
    if (!isDone) return;
    Object.assign(this, { status: "done", error, replay });
    this.extent = replay?.extent();
    this.pathPlanes = replay?.route()[1];
    this.hazardArrivals = replay?.hazardArrivals();
  }
}
