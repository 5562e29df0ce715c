// Mouse, pen and touch on a board: pointing, panning and pinching. Edits are the kind's to make.

/** @import { Point } from "../ui/draw/camera.js" */
/** @import { Drag } from "../boards/kind.js" */
/** @import { Stage } from "./stage.js" */

/** A press that moves less than this is a tap. */
const TAP_SLOP = 8;
/** One turn of the wheel zooms by no more than this many of its pixels; 100 would double the size. */
const MAX_WHEEL_DELTA = 50;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Stage} stage */
export function listenToPointers(stage) {
  const { element, ui } = stage;
  const { view } = ui.store;
  /** Where each pointer that is down was last. @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Drag | undefined} */
  let drag;
  /** Where a press began, while it may still be a tap. @type {Point | undefined} */
  let tap;
  /** Where a press began, if it is not a drag or a pinch. @type {Point | undefined} */
  let swipeStart;

  /** @param {Point} [point] */
  const inspect = (point) => view.focusOn(point && stage.layout.placeAt(point));

  element.onpointerdown = (event) => {
    if (event.button > 1) return;
    const point = stage.pointOf(event);
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    // A second finger means that the first was the start of a pinch.
    drag?.abandon();
    const isOnly = pointers.size === 1 && event.button === 0;
    const { controller } = stage;
    const place = stage.layout.placeAt(point);
    if (place) stage.parkCursor(place.cell);
    const drags = event.pointerType === "mouse" || stage.fingerDraws || controller.grabs?.(point);
    drag = isOnly && drags ? controller.press?.(point) : undefined;
    tap = swipeStart = isOnly && !drag ? point : undefined;
    if (drag) inspect();
  };

  element.onpointermove = (event) => {
    const [point, last] = [stage.pointOf(event), pointers.get(event.pointerId)];
    if (!last) {
      inspect(point);
      return;
    }
    if (tap && distance(tap, point) > TAP_SLOP) tap = undefined;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const pan = { x: point.x - last.x, y: point.y - last.y };
    if (drag) {
      // Only secure pages get the moves that were merged into this one.
      const events = [...(event.getCoalescedEvents?.() ?? []), event];
      drag.extend(events.map((each) => stage.pointOf(each)));
    } else if (other) {
      stage.moveCamera({
        factor: distance(point, other) / (distance(last, other) || 1),
        about: { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 },
        pan: { x: pan.x / 2, y: pan.y / 2 },
      });
    } else {
      stage.moveCamera({ pan });
    }
    pointers.set(event.pointerId, point);
  };

  element.onpointerup = element.onpointercancel = (event) => {
    if (event.type === "pointerup") {
      if (tap) inspect(stage.controller.tap(tap) ? undefined : tap);
      else if (swipeStart) stage.controller.swipe?.(swipeStart, stage.pointOf(event));
    }
    pointers.delete(event.pointerId);
    drag?.end?.();
    drag = tap = swipeStart = undefined;
  };

  element.onpointerleave = (event) => {
    if (event.pointerType !== "touch") inspect();
  };

  const onWheel = (/** @type {WheelEvent} */ event) => {
    const { ctrlKey, deltaX, deltaY } = event;
    const canMove = stage.maxZoom > 1 && (ctrlKey || view.camera.zoom > 1);
    // In an article, the wheel is the reader's way past the board.
    const isOurs = ui.host.dataset.page === "full" || ui.isDrawing.get();
    if (!isOurs || !canMove) return;
    event.preventDefault();
    const delta = Math.max(-MAX_WHEEL_DELTA, Math.min(MAX_WHEEL_DELTA, deltaY));
    if (ctrlKey) stage.moveCamera({ factor: 2 ** (-delta / 100), about: stage.pointOf(event) });
    else stage.moveCamera({ pan: { x: -deltaX, y: -deltaY } });
  };
  const onTouch = (/** @type {TouchEvent} */ event) => {
    if (stage.controller.grabs?.(stage.pointOf(event.touches[0]))) event.preventDefault();
  };
  element.addEventListener("touchstart", onTouch, { passive: false });
  element.addEventListener("wheel", onWheel, { passive: false });
}
