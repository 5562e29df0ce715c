// The pointer and the keys on a line. Both move its start or its goal.

import { lineRun } from "./frame.js";
import { boundsOf, clampTo, stretchOf } from "./stretch.js";

/** @import { Point } from "../../../ui/draw/camera.js" */
/** @import { Stage } from "../../../figure/stage.js" */
/** @import { Gesture } from "../../../state/document.js" */
/** @import { Controller, Drag } from "../../kind.js" */
/** @import { LineLayout } from "./board.js" */
/** @typedef {"start" | "goal"} End */

/** By `code`, which a Korean input method leaves alone. @type {Record<string, End | undefined>} */
const END_KEYS = { KeyS: "start", KeyG: "goal" };
/** Page Up and Page Down cross this share of the stretch. */
const PAGE = 0.1;
/** A finger that lands this near an end takes hold of it. */
const FINGER = 22;

/** @param {Stage} stage @returns {Controller} */
export function controller(stage) {
  const { store } = stage.ui;
  const { document, view } = store;

  /** The end that the tool names, or else the nearer one. @param {number} position @returns {End} */
  function endFor(position) {
    if (view.tool === "start" || view.tool === "goal") return view.tool;
    const { start, goal } = lineRun(store).problem;
    return Math.abs(position - start) < Math.abs(position - goal) ? "start" : "goal";
  }

  /** @param {End} end @param {number} wanted @param {Gesture} [gesture] */
  function moveEnd(end, wanted, gesture) {
    const run = lineRun(store);
    const position = clampTo(boundsOf(run), wanted);
    if (stage.isEditable && position !== run.problem[end])
      document.edit({ [end]: position }, gesture);
  }

  /** @param {Point} point @returns {Drag | undefined} */
  function press(point) {
    // The drag keeps this axis, so a place under the pointer stays the same position.
    const { axis, isNear } = /** @type {LineLayout} */ (stage.layout);
    if (!isNear(point) || !stage.isEditable) return undefined;
    const end = endFor(axis.positionAt(point.x));
    const offset = axis.xOf(lineRun(store).problem[end]) - point.x;
    // An end that is grabbed off its middle does not jump.
    const grip = Math.abs(offset) <= axis.bead / 2 ? offset : 0;
    const gesture = { isDrag: true };
    let latest = document.problem;
    /** @param {Point[]} points */
    const extend = (points) => {
      // Undo or a script may have replaced the line under the pointer.
      if (document.problem !== latest) return;
      moveEnd(end, axis.positionAt(points[points.length - 1].x + grip), gesture);
      latest = document.problem;
    };
    view.hold(axis.stretch);
    extend([point]);
    return {
      extend,
      end: () => view.hold(undefined),
      abandon() {
        document.abandon(gesture);
        view.hold(undefined);
      },
    };
  }

  /** @param {number} by @param {boolean} carries whether the nearer end goes along */
  function moveCursor(by, carries) {
    const end = endFor(stage.cursor);
    if (carries) moveEnd(end, lineRun(store).problem[end] + by);
    const run = lineRun(store);
    const cell = carries ? run.problem[end] : clampTo(stretchOf(run), stage.cursor + by);
    stage.moveCursor({ cell });
  }

  return {
    press,
    grabs(point) {
      const { axis } = /** @type {LineLayout} */ (stage.layout);
      const { start, goal } = lineRun(store).problem;
      const isUnder = (/** @type {number} */ end) =>
        Math.hypot(axis.xOf(end) - point.x, axis.y - point.y) <= FINGER;
      return stage.isEditable && [start, goal].some(isUnder);
    },
    tap(point) {
      const drag = press(point);
      drag?.end?.();
      return drag !== undefined;
    },
    hasCursor: () => true,
    key({ key, code, shiftKey }) {
      const { first, last } = stretchOf(lineRun(store));
      const page = Math.ceil((last - first) * PAGE);
      const by = { ArrowLeft: -1, ArrowRight: 1, PageDown: -page, PageUp: page }[key];
      const end = key === " " || key === "Enter" ? endFor(stage.cursor) : END_KEYS[code];
      if (by !== undefined) moveCursor(by, shiftKey);
      else if (end) moveEnd(end, stage.cursor);
      else return false;
      return true;
    },
  };
}
