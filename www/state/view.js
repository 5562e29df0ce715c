// How the reader is looking at the board: the focus, the camera and the tool.

import { isSameFrame } from "../boards/index.js";
import { WHOLE } from "../ui/draw/camera.js";

/** @import { Problem } from "../../build/core.js" */
/** @import { Camera } from "../ui/draw/camera.js" */
/** @import { Place, Span, Tool } from "../boards/kind.js" */

const TRANSITION_MS = 110;

export class View {
  /** @type {Place | undefined} */
  #focus;
  /** @type {Place | undefined} */
  #picked;
  /** @type {number | undefined} */
  #plane;
  #camera = WHOLE;
  /** @type {Span | undefined} */
  #held;
  /** @type {Tool} */
  #tool = "default";
  #showsHint = false;
  /** @type {{ from: Problem, startedAt: number, share: number } | undefined} */
  #transition;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** The place that is pointed at, or under the keyboard's cursor. */
  get focus() {
    return this.#focus;
  }

  /** The first place of an edit that takes two, such as a swap. */
  get picked() {
    return this.#picked;
  }

  /** Where there is room for one plane of the search only, the one that is shown; none for all merged. */
  get plane() {
    return this.#plane;
  }

  get camera() {
    return this.#camera;
  }

  /** The cells that stay in view during a drag. */
  get held() {
    return this.#held;
  }

  get tool() {
    return this.#tool;
  }

  /** Whether the solution's next move is marked. */
  get showsHint() {
    return this.#showsHint;
  }

  get transition() {
    return this.#transition;
  }

  /** @param {Place | undefined} place */
  focusOn(place) {
    if (place?.cell === this.#focus?.cell && place?.plane === this.#focus?.plane) return;
    this.#focus = place;
    this.#redraw();
  }

  /** @param {Place | undefined} place */
  pick(place) {
    this.#picked = place;
    this.#redraw();
  }

  /** @param {number | undefined} plane */
  showPlane(plane) {
    this.#plane = plane;
    this.#redraw();
  }

  /** @param {Camera} camera */
  moveCamera(camera) {
    this.#camera = camera;
    this.#redraw();
  }

  /** @param {Span | undefined} span */
  hold(span) {
    this.#held = span;
    this.#redraw();
  }

  /** @param {Tool} tool */
  chooseTool(tool) {
    this.#tool = tool;
    this.pick(undefined);
  }

  showHint() {
    this.#showsHint = true;
    this.#redraw();
  }

  /** Animates the edit that was just made. @param {Problem} from */
  animateFrom(from) {
    this.#transition = { from, startedAt: performance.now(), share: 0 };
    this.#redraw();
  }

  /** Called once a frame. */
  advance() {
    if (!this.#transition) return;
    const share = (performance.now() - this.#transition.startedAt) / TRANSITION_MS;
    this.#transition = share < 1 ? { ...this.#transition, share } : undefined;
    this.#redraw();
  }

  /** Forgets what does not carry over from one board to the next. @param {Problem} old @param {Problem} next */
  follow(old, next) {
    this.#picked = this.#transition = undefined;
    this.#showsHint = false;
    if (old.rules !== next.rules) this.#tool = "default";
    if (!isSameFrame(old, next)) {
      this.#focus = this.#plane = undefined;
      this.#camera = WHOLE;
    }
    this.#redraw();
  }
}
