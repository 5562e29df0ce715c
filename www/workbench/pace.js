// The pace at which the timeline moves.

import { field, iconButton, select } from "../ui/controls.js";
import { h, lazy } from "../ui/dom.js";
import { perEditor } from "./editor.js";

/** @import { WorkbenchUi } from "../ui/ui.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
const UNITS = /** @type {const} */ (["check", "dequeue", "layer"]);

/** The step's size, the speed, and the kind's own options. @param {WorkbenchUi} ui */
function paceFields(ui) {
  const { t } = ui;
  const { playhead } = ui.store;
  const unit = select({
    options: () => UNITS.map((it) => [it, t(`unit.${it}`)]),
    value: () => playhead.unit,
    choose: (next) => playhead.setUnit(next),
  });
  const speed = select({
    options: () => SPEEDS.map((it) => [String(it), `${it}×`]),
    value: () => playhead.speed,
    choose: (next) => playhead.setSpeed(Number(next)),
  });
  return [
    field(t.live("unit"), unit),
    field(t.live("speed"), speed),
    perEditor(ui, h("div", "contents"), (editor) => editor.searchOptions?.(ui)),
  ];
}

/** One button, behind which the pace is set. It closes on Escape, or on a press anywhere else. @param {WorkbenchUi} ui */
export function paceMenu(ui) {
  const isOpen = ui.signal(false);
  const label = ui.t.live("pace");
  /** @param {Event} event */
  const closeUnlessInside = (event) => event.composedPath().includes(menu) || setOpen(false);
  /** @param {boolean} next */
  const setOpen = (next) => {
    isOpen.set(next);
    if (next) ui.root.addEventListener("pointerdown", closeUnlessInside);
    else ui.root.removeEventListener("pointerdown", closeUnlessInside);
  };
  const toggle = iconButton("pace", label, () => setOpen(!isOpen.get()), {
    class: "icon quiet",
    "aria-expanded": isOpen.get,
  });
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    setOpen(false);
    toggle.focus();
  };
  const fields = h("div", {
    class: "pace-menu row",
    role: "group",
    "aria-label": label,
    hidden: () => !isOpen.get(),
  });
  lazy(fields, () => paceFields(ui));
  /** @type {HTMLElement} */
  const menu = h("div", { class: "contents", onkeydown }, toggle, fields);
  return menu;
}
