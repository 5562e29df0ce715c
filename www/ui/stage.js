// One lane's canvas: sharp at any pixel ratio, and drawn only when what it shows has changed.

import { layOutMaze, layOutPuzzle, naturalHeight } from "../draw/layout.js";
import { drawMaze } from "../draw/maze.js";
import { drawPuzzle } from "../draw/puzzle.js";
import { mazeView, puzzleView, shownPlanes } from "../state/view.js";
import { h, onRefresh } from "./dom.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPointers } from "./pointer.js";
import { paneCaption, tilesKey } from "./words.js";

/** @import { Layout } from "../draw/layout.js" */
/** @import { Ui } from "./app.js" */

const MAX_CANVAS_SIDE = 4096;

export class Stage {
  #ui;
  #index;
  #canvas = h("canvas");
  /** @type {unknown[]} */
  #drawn = [];

  /** @param {Ui} ui @param {number} index of its lane */
  constructor(ui, index) {
    this.#ui = ui;
    this.#index = index;
    const { store, t } = ui;
    const label = () =>
      t(`${store.outline.kind}Label`, {
        rows: store.scene.rows,
        cols: store.scene.cols,
        tiles: store.outline.maze ? "" : tilesKey(store.scene.cells),
      });
    this.element = h(
      "div",
      {
        class: "stage",
        role: "application",
        tabindex: 0,
        "aria-label": label,
        "data-drawing": () => ui.isDrawing && store.outline.kind === "maze",
      },
      this.#canvas,
    );
    onRefresh(this.element, () => this.#draw());
    listenToPointers(ui, this);
    listenToKeys(ui, this);
  }

  get lane() {
    const { lanes } = this.#ui.store;
    return lanes[this.#index] ?? lanes[0];
  }

  /** Whether it shows the scene's own board, which a mistake may have misread. */
  get isEditable() {
    return !this.#ui.isReadonly && this.lane.scene.cols === this.#ui.store.scene.cols;
  }

  /** Where things are now, in viewport coordinates. @returns {Layout} */
  get layout() {
    const { x, y } = this.element.getBoundingClientRect();
    const layout = this.#layOut();
    const shift = (/** @type {import("../draw/layout.js").Box} */ box) => ({
      ...box,
      x: box.x + x,
      y: box.y + y,
    });
    const panes = layout.panes.map((pane) => ({
      ...pane,
      x: pane.x + x,
      y: pane.y + y,
      clip: shift(pane.clip),
    }));
    return { ...layout, panes, sheet: shift(layout.sheet), box: shift(layout.box) };
  }

  /** Zooms about a point in the viewport and then pans. @param {number} factor @param {{ x: number, y: number }} [about] */
  moveCamera(factor, about, panX = 0, panY = 0) {
    const { store } = this.#ui;
    const { sheet, box, maxZoom } = this.layout;
    const zoom = Math.max(1, Math.min(maxZoom, store.camera.zoom * factor));
    const grown = zoom / store.camera.zoom;
    /** @param {"x" | "y"} axis @param {"width" | "height"} side @param {number} pan */
    const middle = (axis, side, pan) => {
      const centre = box[axis] + box[side] / 2;
      const pivot = about?.[axis] ?? centre;
      return (pivot - sheet[axis] + (centre - pivot - pan) / grown) / sheet[side];
    };
    store.camera = { zoom, x: middle("x", "width", panX), y: middle("y", "height", panY) };
    store.changed();
  }

  get #ratio() {
    const { clientWidth, clientHeight } = this.element;
    return Math.min(devicePixelRatio, MAX_CANVAS_SIDE / Math.max(clientWidth, clientHeight, 1));
  }

  #layOut() {
    const { lane, element } = this;
    const { camera, playhead } = this.#ui.store;
    const hasPlanes = lane.outline.traced && (lane.outline.maze?.planes ?? 1) > 1;
    element.style.setProperty(
      "--natural",
      `${Math.round(naturalHeight(lane.scene, hasPlanes, element.clientWidth))}px`,
    );
    const box = { x: 0, y: 0, width: element.clientWidth, height: element.clientHeight };
    if (!lane.outline.maze) return layOutPuzzle(lane.scene, box, this.#ratio);
    const planes = shownPlanes(lane, playhead.tick);
    return layOutMaze({ scene: lane.scene, planes }, box, camera, this.#ratio);
  }

  #draw() {
    const { lane, element } = this;
    const ui = this.#ui;
    const { store, palette } = ui;
    const { panes } = this.#layOut();
    const ratio = this.#ratio;
    const [width, height] = [element.clientWidth, element.clientHeight].map((side) =>
      Math.round(side * ratio),
    );
    const shown = [
      lane,
      lane.status,
      lane.solution,
      store.playhead.tick,
      store.focus,
      store.camera,
      palette,
      ui.language,
      width,
      height,
    ];
    const isSame = lane.outline.maze && shown.every((value, index) => value === this.#drawn[index]);
    const context = !isSame && width > 0 && height > 0 && this.#canvas.getContext("2d");
    if (!context) return;
    this.#drawn = shown;
    Object.assign(this.#canvas, { width, height });
    Object.assign(this.#canvas.style, {
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
    });
    context.scale(ratio, ratio);
    if (lane.outline.maze) {
      const view = mazeView(lane, store.playhead.tick, this.#index ? undefined : store.focus);
      drawMaze(context, view, panes, palette, (pane) => paneCaption(ui.t, lane, pane));
      return;
    }
    const view = puzzleView(store, lane, ui.animates);
    drawPuzzle(context, view, panes[0], palette);
    if (store.slid && view.sliding?.tiles === store.slid.tiles) store.changed();
  }
}
