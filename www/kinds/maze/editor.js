// A maze's tools, size, moves and generators.

import { GLYPHS } from "../../draw/glyphs.js";
import { button, field, numberField, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { contentName, glyphOf } from "./cells.js";
import { mazeRun } from "./view.js";

/** @import { Edit } from "../../../build/core.js" */
/** @import { Key } from "../../ui/strings/index.js" */
/** @import { Ui } from "../../ui/ui.js" */

const MAX_BUDGET = 1e9;

/** @param {Ui} ui */
export function tools({ store, t }) {
  const { problem, outline } = mazeRun(store);
  const markers = /** @type {const} */ (["start", "goal"]).filter(
    (id) => problem[id] !== undefined,
  );
  const brushes = outline.board.brushes.toSorted((a, b) => a - b);
  return [
    { id: "default", label: t("tool.toggle") },
    { id: "look", label: t("tool.look") },
    ...markers.map((id) => ({ id, label: t(`glyph.${id}`), glyph: GLYPHS[id] })),
    ...brushes.map((id) => ({ id, label: contentName(t, id), glyph: glyphOf(id) })),
  ];
}

/** @param {Ui} ui */
export function editor(ui) {
  const { store, t } = ui;
  const { document } = store;
  const maze = () => mazeRun(store).problem;
  const board = () => mazeRun(store).outline.board;
  const density = ui.signal(30);

  /** @param {"rows" | "cols" | "floors"} name */
  const side = (name) =>
    numberField(() => t(name), {
      min: 1,
      max: () => board().maxSide,
      value: () => maze()[name],
      hidden: () => name === "floors" && !board().hasFloors,
      choose(length) {
        const { rows, cols, floors } = maze();
        document.apply({ kind: "maze", action: "resize", rows, cols, floors, [name]: length });
      },
    });
  const budget = numberField(() => t("budget"), {
    min: 0,
    max: () => MAX_BUDGET,
    value: () => maze().budget,
    hidden: () => !board().hasBudget,
    choose: (next) => document.edit({ budget: next }),
  });
  const moves = select({
    options: () => board().moveSets.map((it) => [it, t(`moves.${it}`)]),
    value: () => maze().moves,
    choose: (next) => document.edit({ moves: next }),
  });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: 70,
    step: 5,
    value: density.get,
    oninput: (event) => density.set(event.target.valueAsNumber),
  });
  /** @param {Key} name @param {() => Edit} edit */
  const generator = (name, edit) =>
    button(
      () => t(name),
      () => document.apply(edit()),
    );

  return [
    h("div", "row", side("rows"), side("cols"), side("floors"), budget),
    field(() => t("moveSet"), moves, { hidden: () => board().moveSets.length < 2 }),
    h(
      "div",
      "row",
      field(() => t("density", { n: density.get() }), slider),
      generator("scatter", () => ({ kind: "maze", action: "scatter", percent: density.get() })),
    ),
    h(
      "div",
      "row",
      generator("perfect", () => ({ kind: "maze", action: "corridors", withLoops: false })),
      generator("loops", () => ({ kind: "maze", action: "corridors", withLoops: true })),
      generator("clear", () => ({ kind: "maze", action: "clear" })),
    ),
  ];
}
