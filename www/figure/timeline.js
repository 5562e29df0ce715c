// Play, step and scrub, and the pace at which the timeline moves.

import { field, iconButton, select } from "../ui/controls.js";
import { h, keyed } from "../ui/dom.js";
import { perKind } from "./per-kind.js";

/** @import { Ui } from "../ui/ui.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
const UNITS = /** @type {const} */ (["check", "dequeue", "layer"]);

/** @param {Ui} ui */
function stepButtons(ui) {
  const { store, t } = ui;
  const { playhead } = store;
  const isEmpty = () => playhead.length === 0 && !store.searches.isSolving;
  /** @param {() => void} action */
  const explore = (action) => () => {
    if (isEmpty()) return;
    store.view.focusOn(undefined);
    action();
  };
  const playOrPause = () => (playhead.isPlaying ? "pause" : "play");
  const toggle = explore(() => playhead[playOrPause()]());
  const back = explore(() => playhead.stepBy(-1));
  const forward = explore(() => playhead.stepBy(1));
  const props = { "aria-disabled": isEmpty };
  return [
    iconButton(playOrPause, () => t(playOrPause()), toggle, { ...props, class: "icon primary" }),
    iconButton("back", () => t("back"), back, props),
    iconButton("forward", () => t("forward"), forward, props),
  ];
}

/** @param {Ui} ui */
export function timelineView(ui) {
  const { store, t } = ui;
  const { playhead } = store;
  const slider = h("input", {
    type: "range",
    min: 0,
    max: () => playhead.length,
    value: () => playhead.position,
    "aria-label": () => t("timeline"),
    "aria-valuetext": () => t("stepOf", { n: playhead.position, all: playhead.length }),
    oninput(event) {
      store.view.focusOn(undefined);
      playhead.goTo(event.target.valueAsNumber);
    },
  });
  const digits = () => String(playhead.length).length;
  const count = h(
    "span",
    { class: "count", "aria-hidden": true, "--digits": digits, "data-long": () => digits() > 3 },
    h("span", {}, () => playhead.position),
    h("span", {}, () => `/${playhead.length}`),
  );
  return h(
    "div",
    { class: "timeline", hidden: () => !ui.shows("timeline") },
    ...stepButtons(ui),
    slider,
    count,
    paceMenu(ui),
  );
}

/** The step's size, the speed, and the kind's own options. @param {Ui} ui */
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
    field(() => t("unit"), unit),
    field(() => t("speed"), speed),
    perKind(ui, h("div", "contents"), (kind) => kind.searchOptions?.(ui)),
  ];
}

/** One button, behind which the pace is set. It closes on Escape, or on a press anywhere else. @param {Ui} ui */
function paceMenu(ui) {
  const isOpen = ui.signal(false);
  const label = () => ui.t("pace");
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
  keyed(
    fields,
    () => [],
    () => paceFields(ui),
  );
  /** @type {HTMLElement} */
  const menu = h("div", { class: "contents", hidden: () => !ui.isFull, onkeydown }, toggle, fields);
  return menu;
}
