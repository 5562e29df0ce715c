// The buttons that belong to the board.

import { button, icon, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { slot } from "./slot.js";

/** @import { Ui } from "../ui/ui.js" */
/** @import { Slots } from "./slot.js" */
/** @import { Stage } from "./stage.js" */

/** @param {Ui} ui @param {Stage} stage */
function drawToggle(ui, stage) {
  const toggle = button(icon("draw"), () => ui.isDrawing.set(!ui.isDrawing.get()), {
    class: "draw",
    "aria-pressed": ui.isDrawing.get,
    hidden: () => !stage.controller.press || ui.isReadonly,
  });
  toggle.append(h("span", {}, ui.t.live("draw")));
  return toggle;
}

/** @param {Ui} ui @param {() => void} reset */
function embedButtons(ui, reset) {
  const { isExpanded, t } = ui;
  const hidden = () => ui.controls === "full";
  const expand = iconButton(
    () => (isExpanded.get() ? "collapse" : "expand"),
    t.live("expand"),
    () => isExpanded.set(!isExpanded.get()),
    {
      hidden,
      "aria-expanded": isExpanded.get,
      title: () => t(isExpanded.get() ? "collapse" : "expand"),
    },
  );
  return [iconButton("reset", t.live("reset"), reset, { hidden }), expand];
}

/** @param {Ui} ui @param {Stage} stage @param {() => void} reset goes back to the embed's own board @param {Slots} slots */
export function boardButtons(ui, stage, reset, slots) {
  return h(
    "div",
    { class: "row tools", hidden: () => !ui.hasButtons },
    slot(ui, slots.tools),
    drawToggle(ui, stage),
    slot(ui, slots.view),
    ...embedButtons(ui, reset),
  );
}

/**
 * A figure has no buttons, except a way back once its board has been edited. Its row is always
 * there, so that it covers no cell and moves none.
 * @param {Ui} ui
 * @param {() => void} reset
 */
export function resetRow(ui, reset) {
  const isUnedited = () => ui.store.document.problem === ui.givenProblem.get();
  return h(
    "div",
    { class: "reset-row", hidden: () => !ui.isFigure || ui.isReadonly || !ui.shows("board") },
    iconButton("reset", ui.t.live("reset"), reset, { class: "icon quiet", hidden: isUnedited }),
  );
}
