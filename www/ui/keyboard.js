// Keys on a board. They act only while it has focus, and Tab always leaves it.

import { cellAt, positionOf } from "../state/cells.js";
import { Stroke } from "../state/stroke.js";
import { pressTile, shownTiles } from "../state/tiles.js";

/** @import { Tool } from "../state/store.js" */
/** @import { Ui } from "./app.js" */
/** @import { Stage } from "./stage.js" */

/** Floors, rows and columns. @type {Record<string, [number, number, number] | undefined>} */
const DIRECTIONS = {
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  ArrowLeft: [0, 0, -1],
  ArrowRight: [0, 0, 1],
  PageUp: [1, 0, 0],
  PageDown: [-1, 0, 0],
};
/** By `code`, which a Korean input method leaves alone. @type {Record<string, Tool | undefined>} */
const MARKERS = { KeyS: "start", KeyG: "goal" };
/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 2, "=": 2, "-": 0.5, 0: 0 };

/** @param {Ui} ui @param {Stage} stage */
export function listenToKeys({ store }, stage) {
  /** Where the cursor was last, so that it is there again when focus returns. */
  let remembered = 0;
  /** What Space began, which Shift and the arrows go on with. @type {Stroke | undefined} */
  let stroke;

  const cursor = () => store.focus?.cell ?? Math.min(remembered, store.scene.cells.length - 1);
  const slides = () => !store.outline.maze && store.tool === "toggle";

  /** @param {number} cell @param {number} [plane] */
  function moveCursor(cell, plane) {
    remembered = cell;
    store.focus = { cell, plane };
    const { floor, row, col } = positionOf(store.scene, cell);
    const { panes, box } = stage.layout;
    const { x, y, size } = panes[floor];
    const into = (
      /** @type {number} */ at,
      /** @type {number} */ from,
      /** @type {number} */ room,
    ) => Math.max(from, Math.min(from + room - size, at)) - at;
    stage.moveCamera(
      1,
      undefined,
      into(x + col * size, box.x, box.width),
      into(y + row * size, box.y, box.height),
    );
  }

  /** @param {number} cell @param {number[]} direction */
  function beside(cell, [floors, rows, cols]) {
    const { floor, row, col } = positionOf(store.scene, cell);
    return cellAt(store.scene, { floor: floor + floors, row: row + rows, col: col + cols });
  }

  /** @param {Tool} tool */
  function apply(tool) {
    if (!stage.isEditable || tool === "look") return;
    if (store.outline.maze) stroke = new Stroke(store, positionOf(store.scene, cursor()), tool);
    else pressTile(store, cursor());
  }

  /** @param {number[]} direction @param {boolean} draws */
  function go(direction, draws) {
    const planes = store.outline.maze?.planes ?? 1;
    if (slides()) {
      // The tile moves the way that the arrow points.
      const cell = beside(
        shownTiles(store).indexOf(0),
        direction.map((step) => -step),
      );
      if (cell !== undefined && stage.isEditable) pressTile(store, cell);
    } else if (direction[0] && planes > 1) {
      const plane = Math.min(planes - 1, (store.focus?.plane ?? -1) + direction[0]);
      moveCursor(cursor(), plane < 0 ? undefined : plane);
    } else {
      if (!draws || stroke?.isOver) stroke = undefined;
      if (draws && !stroke && store.outline.maze) apply(store.tool);
      moveCursor(beside(cursor(), direction) ?? cursor(), store.focus?.plane);
      stroke?.extend([positionOf(store.scene, cursor())]);
    }
  }

  stage.element.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [direction, marker, zoom] = [
      DIRECTIONS[event.key],
      MARKERS[event.code],
      ZOOMS[event.key],
    ];
    if (direction) go(direction, event.shiftKey);
    else if (marker && store.outline.maze) apply(marker);
    else if (zoom !== undefined) stage.moveCamera(zoom);
    else if ((event.key === " " || event.key === "Enter") && !slides()) apply(store.tool);
    else return;
    event.preventDefault();
  };
  stage.element.onfocus = () => {
    if (stage.element.matches(":focus-visible") && !slides()) moveCursor(cursor());
  };
  stage.element.onblur = () => {
    store.focus = stroke = undefined;
    store.changed();
  };
}
