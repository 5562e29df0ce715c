// Tools, size and generators.

import { clear, corridors, resize, scatter, shuffle } from "../../../build/core.js";
import { button, field, panel } from "../controls.js";
import { h, keyed } from "../dom.js";
import { swatch } from "../theme.js";
import { contentName } from "../words.js";

/** @import { Scene } from "../../../build/core.js" */
/** @import { Tool } from "../../state/store.js" */
/** @import { Ui } from "../app.js" */
/** @import { Key } from "../strings/index.js" */

/** @param {Ui} ui @returns {Tool[]} */
function toolsOf({ store: { outline, scene } }) {
  if (!outline.maze) return ["toggle", "swap", "target"];
  const markers = /** @type {const} */ (["start", "goal"]).filter(
    (marker) => scene[marker] !== undefined,
  );
  return ["toggle", "look", ...markers, ...outline.maze.brushes.toSorted((a, b) => a - b)];
}

/** @param {Ui} ui @param {Tool} tool */
function toolButton(ui, tool) {
  const { store, t } = ui;
  const hasShape = typeof tool === "number" || tool === "start" || tool === "goal";
  const name = () => {
    if (typeof tool === "number") return contentName(t, tool);
    if (hasShape) return t(`glyph.${tool}`);
    return t(tool === "toggle" && !store.outline.maze ? "tool.slide" : `tool.${tool}`);
  };
  const choose = () => {
    Object.assign(store, { tool, picked: undefined });
    store.changed();
  };
  return h(
    "button",
    { type: "button", onclick: choose, "aria-pressed": () => store.tool === tool },
    hasShape && swatch(ui, tool),
    name,
  );
}

/** @param {Ui} ui */
export function editPanel(ui) {
  const { store, t } = ui;
  let density = 30;
  const isMaze = () => Boolean(store.outline.maze);
  /** @param {(scene: Scene) => Partial<Scene>} change */
  const apply = (change) => store.attempt(() => store.edit(change(store.scene)));
  /** @param {Key} name @param {(scene: Scene) => Scene} change */
  const action = (name, change) =>
    button(
      () => t(name),
      () => apply(change),
    );
  /** @param {"rows" | "cols" | "floors" | "budget"} name @param {() => boolean | undefined} isShown */
  const number = (name, isShown) => {
    const input = h("input", {
      type: "number",
      required: true,
      min: () => (name === "budget" ? 0 : isMaze() ? 1 : 2),
      max: () => (name === "budget" ? 1e9 : isMaze() ? 4096 : 10),
      value: () => store.scene[name],
      onblur: () => store.changed(),
      onchange: () => {
        const wanted = {
          ...store.scene,
          [name]: Math.round(
            Math.max(Number(input.min), Math.min(Number(input.max), input.valueAsNumber)),
          ),
        };
        if (Number.isNaN(wanted[name]) || wanted[name] === store.scene[name]) return;
        apply((scene) =>
          name === "budget"
            ? { budget: wanted.budget }
            : resize(scene, wanted.rows, wanted.cols, wanted.floors),
        );
        input.value = String(store.scene[name]);
      },
    });
    return field(() => t(name), input, { hidden: () => !isShown() });
  };
  const slider = h("input", {
    type: "range",
    min: 0,
    max: 70,
    step: 5,
    value: () => density,
    oninput: () => {
      density = slider.valueAsNumber;
      store.changed();
    },
  });
  return panel(
    "edit",
    () => t("editPanel"),
    keyed(
      h("div", { class: "row", role: "group", "aria-label": () => t("tool") }),
      () => toolsOf(ui),
      () => toolsOf(ui).map((tool) => toolButton(ui, tool)),
    ),
    h(
      "div",
      "row",
      number("rows", () => true),
      number("cols", () => true),
      number("floors", () => store.outline.maze?.hasFloors),
      number("budget", () => store.outline.maze?.hasBudget),
    ),
    h(
      "div",
      { class: "stack", hidden: () => !isMaze() },
      h(
        "div",
        "row",
        field(() => t("density", { n: density }), slider),
        action("scatter", (scene) => scatter(scene, density)),
      ),
      h(
        "div",
        "row",
        action("perfect", (scene) => corridors(scene, false)),
        action("loops", (scene) => corridors(scene, true)),
        action("clear", clear),
      ),
    ),
    h(
      "div",
      { class: "row", hidden: isMaze },
      action("easyShuffle", (scene) => shuffle(scene, false)),
      action("hardShuffle", (scene) => shuffle(scene, true)),
    ),
  );
}
