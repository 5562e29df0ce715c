// Play, step and scrub, and the pace at which the timeline moves.

import { field, iconButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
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
    if (!playhead.isOnSolution) ui.revealOnce("steps");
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
  const digits = () => 2 * String(playhead.length).length + 1;
  const count = h(
    "span",
    { class: "count", "aria-hidden": true, "--digits": digits },
    () => `${playhead.position}/${playhead.length}`,
  );
  return h(
    "div",
    { class: "timeline", hidden: () => ui.controls === "none" },
    ...stepButtons(ui),
    slider,
    count,
  );
}

/** The step's size, the speed, and the kind's own options. @param {Ui} ui */
export function paceView(ui) {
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
  return h(
    "div",
    "row",
    field(() => t("unit"), unit),
    field(() => t("speed"), speed),
    perKind(ui, h("div", "contents"), (kind) => kind.searchOptions?.(ui)),
  );
}

/** The states on a solution. @param {Ui} ui */
export function solutionStrip(ui) {
  const strip = h("div", { hidden: () => !ui.store.playhead.isOnSolution || !ui.isFull });
  return perKind(ui, strip, (kind) => [kind.solution?.strip(ui)]);
}
