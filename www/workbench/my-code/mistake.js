// One classic mistake: what it is, how to mend it, and how to see it.

import { advice } from "../../core/catalogue.js";
import { button, copyButton } from "../../ui/controls.js";
import { h, lazy } from "../../ui/dom.js";
import { visibleDivergence } from "../divergence.js";
import { openExample } from "../input/examples.js";
import { exposingInput } from "./samples.js";

/** @import { Mistake } from "../../../build/core.js" */
/** @import { WorkbenchUi } from "../../ui/ui.js" */

/** @param {WorkbenchUi} ui @param {Mistake} mistake */
function watch(ui, mistake) {
  const { searches, playhead } = ui.store;
  searches.compareWith(mistake);
  // Only a small board is solved by now.
  const parting = searches.beside && visibleDivergence(ui, searches.runs);
  if (parting) playhead.goToTime(parting);
  else playhead.showSearch();
  ui.showBoard();
}

/** @param {WorkbenchUi} ui @param {Mistake} mistake */
function exposure(ui, mistake) {
  const { store, t } = ui;
  const { rules } = store.document.problem;
  const input = exposingInput(rules, mistake);
  if (input === undefined) return [h("p", "note", t.live("noExposure"))];
  const open = () => {
    openExample(store.document, input, rules);
    watch(ui, mistake);
  };
  return [
    h("pre", { class: "sample", tabindex: 0 }, input),
    h(
      "div",
      "row",
      copyButton(ui, () => input),
      !ui.isReadonly && button(t.live("load"), open),
    ),
  ];
}

/**
 * @param {WorkbenchUi} ui
 * @param {Mistake} mistake
 * @param {object} offers
 * @param {() => string} [offers.outcome] how it ends on the board that is shown
 * @param {() => void} [offers.openBoard] prepares the board that it is watched on
 * @param {boolean} offers.offersInput whether a board that exposes it is offered
 */
export function mistakeCard(ui, mistake, { outcome, openBoard, offersInput }) {
  const { t } = ui;
  const { title, cause, fix } = advice(mistake);
  const isExposed = ui.signal(false);
  const { searches } = ui.store;
  const isWatched = () => searches.beside === mistake;
  const toggle = () => {
    if (isWatched()) return searches.compareWith(undefined);
    openBoard?.();
    watch(ui, mistake);
  };
  return h(
    "li",
    "card stack tight",
    h("h3", {}, () => title[ui.language]),
    h("p", {}, h("b", {}, outcome), " ", () => `${cause[ui.language]} ${fix[ui.language]}`),
    h(
      "div",
      "row",
      openBoard &&
        ui.store.document.outline.mistakes.includes(mistake) &&
        button(t.live("watch"), toggle, { "aria-pressed": isWatched }),
      offersInput &&
        button(t.live("expose"), () => isExposed.set(!isExposed.get()), {
          "aria-expanded": isExposed.get,
        }),
    ),
    lazy(h("div", { class: "stack tight", hidden: () => !isExposed.get() }), () =>
      exposure(ui, mistake),
    ),
  );
}
