// Play, step and scrub.

import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { slot } from "./slot.js";

/** @import { Ui } from "../ui/ui.js" */
/** @import { Slots } from "./slot.js" */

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
    iconButton("back", t.live("back"), back, props),
    iconButton("forward", t.live("forward"), forward, props),
  ];
}

/** @param {Ui} ui @param {Slots} slots */
export function timelineView(ui, slots) {
  const { store, t } = ui;
  const { playhead } = store;
  const slider = h("input", {
    type: "range",
    min: 0,
    max: () => playhead.length,
    value: () => playhead.position,
    "aria-label": t.live("timeline"),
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
    slot(ui, slots.pace),
  );
}
