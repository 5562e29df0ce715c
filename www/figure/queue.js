// The states that wait, in the order in which they will be taken.

import { labelText } from "../draw/canvas.js";
import { button } from "../ui/controls.js";
import { h, keyed } from "../ui/dom.js";

/** @import { Entry } from "../../build/core.js" */
/** @import { SearchRun } from "../state/search-run.js" */
/** @import { Ui } from "../ui/ui.js" */

/** @param {Ui} ui @param {SearchRun} run @param {Entry} entry */
function entryView(ui, run, entry) {
  const { view } = ui.store;
  const { label, estimate, backward } = entry;
  const { text, place } = run.kind.words.chip(ui, run, entry);
  const isGuided = run.outline.algorithm === "astar" || run.outline.algorithm === "greedy";
  const distance = h("b", {}, labelText(label), isGuided && ` + ${labelText(estimate)}`);
  if (!place) return h("li", { class: "mini", "data-backward": backward }, `${text}\n`, distance);
  const point = () => view.focusOn(place);
  const leave = () => view.focusOn(undefined);
  const chip = button(`${text} `, point, {
    class: "chip",
    "data-backward": backward,
    "aria-current": () => view.focus?.cell === place.cell,
    onpointerenter: point,
    onfocus: point,
    onpointerleave: (event) => event.pointerType === "touch" || leave(),
    onblur: leave,
  });
  chip.append(distance);
  return h("li", {}, chip);
}

/** @param {Ui} ui @param {() => SearchRun} run */
export function queueView(ui, run) {
  const { store, t } = ui;
  const moment = () => run().moment(store.playhead.time);
  const title = () =>
    t("waiting", { frontier: t(run().outline.frontier), n: moment()?.waiting ?? 0 });
  const entries = () => {
    const { head = [], tail = [], waiting = 0 } = moment() ?? {};
    const skipped = waiting - head.length - tail.length;
    const view = (/** @type {Entry} */ entry) => entryView(ui, run(), entry);
    const gap = skipped > 0 && h("li", "note", `… ${t("more", { n: skipped })} …`);
    return [...head.map(view), gap, ...tail.map(view)];
  };
  const list = h("ol", { class: "queue", tabindex: 0, "aria-label": title });
  return h(
    "div",
    { class: "stack tight", hidden: () => !run().outline.traced },
    h("p", "note", title),
    keyed(list, () => [moment(), ui.language], entries),
  );
}
