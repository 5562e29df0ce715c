// Mouse, pen and touch on a board.

import { cellAt } from "../state/cells.js";
import { Stroke } from "../state/stroke.js";
import { pressTile } from "../state/tiles.js";

/** @import { Pane } from "../draw/layout.js" */
/** @import { Ui } from "./app.js" */
/** @import { Stage } from "./stage.js" */
/** @typedef {{ x: number, y: number }} Point */

/** A press that moves less than this is a tap. */
const TAP_SLOP = 8;

/** @param {Pane} pane @param {Point} point */
function positionIn({ x, y, size, floor }, point) {
  return { floor, row: Math.floor((point.y - y) / size), col: Math.floor((point.x - x) / size) };
}

/** @param {Pane} pane @param {Point} point */
function isInClip({ clip }, { x, y }) {
  return x >= clip.x && x <= clip.x + clip.width && y >= clip.y && y <= clip.y + clip.height;
}

/** @param {MouseEvent} event @returns {Point} */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Ui} ui @param {Stage} stage */
export function listenToPointers(ui, stage) {
  const { store } = ui;
  const { element } = stage;
  /** Where each pointer that is down was last. @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {{ stroke: Stroke, pane: Pane } | undefined} */
  let drawing;
  /** Where a press began, while it may still be a tap. @type {Point | undefined} */
  let tap;

  /** @param {Point} point */
  function hit(point) {
    for (const pane of stage.layout.panes) {
      const position = positionIn(pane, point);
      const cell = cellAt(stage.lane.scene, position);
      if (cell !== undefined && isInClip(pane, point)) return { pane, position, cell };
    }
    return undefined;
  }

  /** @param {Point} [point] */
  function inspect(point) {
    const found = point && store.outline.maze && hit(point);
    if (found?.cell === store.focus?.cell && found?.pane.plane === store.focus?.plane) return;
    store.focus = found && { cell: found.cell, plane: found.pane.plane };
    store.changed();
  }

  /** Starts to draw, if the tool draws. @param {Point} point */
  function press(point) {
    const found = hit(point);
    if (!found || !stage.isEditable || store.tool === "look") return undefined;
    if (store.outline.maze) return { stroke: new Stroke(store, found.position), pane: found.pane };
    pressTile(store, found.cell);
    return undefined;
  }

  element.onpointerdown = (event) => {
    if (event.button > 1) return;
    const point = pointOf(event);
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    // A second finger means that the first was the start of a pinch.
    drawing?.stroke.abandon();
    const isOnly = pointers.size === 1 && event.button === 0;
    const drawsAtOnce =
      isOnly && store.outline.maze && (event.pointerType === "mouse" || ui.isDrawing);
    drawing = drawsAtOnce ? press(point) : undefined;
    tap = isOnly && !drawing ? point : undefined;
    if (drawing) inspect();
  };

  element.onpointermove = (event) => {
    const [point, last] = [pointOf(event), pointers.get(event.pointerId)];
    if (!last) {
      inspect(point);
      return;
    }
    if (tap && distance(tap, point) > TAP_SLOP) tap = undefined;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const [panX, panY] = [point.x - last.x, point.y - last.y];
    if (drawing) {
      const { stroke, pane } = drawing;
      // Only secure pages get the moves that were merged into this one.
      const points = [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf);
      const { x, y, width, height } = pane.clip;
      const within = (/** @type {Point} */ it) => ({
        x: Math.max(x - 1, Math.min(x + width + 1, it.x)),
        y: Math.max(y - 1, Math.min(y + height + 1, it.y)),
      });
      stroke.extend(points.map((each) => positionIn(pane, within(each))));
    } else if (other) {
      const middle = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
      stage.moveCamera(
        distance(point, other) / (distance(last, other) || 1),
        middle,
        panX / 2,
        panY / 2,
      );
    } else {
      stage.moveCamera(1, undefined, panX, panY);
    }
    pointers.set(event.pointerId, point);
  };

  element.onpointerup = element.onpointercancel = (event) => {
    if (tap && event.type === "pointerup") inspect(press(tap) ? undefined : tap);
    pointers.delete(event.pointerId);
    drawing = tap = undefined;
  };

  element.onpointerleave = (event) => {
    if (event.pointerType !== "touch") inspect();
  };

  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (!ui.isDrawing || stage.layout.maxZoom === 1 || !(event.ctrlKey || store.camera.zoom > 1))
      return;
    event.preventDefault();
    if (event.ctrlKey)
      stage.moveCamera(2 ** (-Math.max(-50, Math.min(50, event.deltaY)) / 100), pointOf(event));
    else stage.moveCamera(1, undefined, -event.deltaX, -event.deltaY);
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}
