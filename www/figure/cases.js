// Steps through an input's cases, and through the searches of an answer that takes several.

import { numberField } from "../ui/controls.js";
import { choicesView, PAGE } from "./choices.js";

/** @import { Ui } from "../ui/ui.js" */
/** @import { Choices } from "./choices.js" */

/** Without a timeline, a figure is a still picture of one search. @param {Ui} ui */
const canChoose = (ui) => ui.shows("timeline") && !ui.showsProblemAlone;

/** @param {Ui} ui */
export function casesView(ui) {
  const { t } = ui;
  const { document, searches } = ui.store;
  const count = () => document.scene.cases.length;
  const chosen = () => document.scene.case;
  const choose = (/** @type {number} */ index) => document.watch({ case: index, pass: undefined });
  /** @param {number} index */
  const result = (index) => {
    const solution = searches.whole.solution?.cases[index];
    if (!ui.shows("answer") || searches.whole.hasFailed) return "?";
    // A verdict in words says more than its number.
    return (
      solution &&
      (solution.answer >= 0 && /\d/.test(solution.output) ? solution.answer : solution.output)
    );
  };
  const number = numberField(() => t("caseOf", { n: count() }), {
    min: 1,
    max: count,
    value: () => chosen() + 1,
    choose: (wanted) => choose(wanted - 1),
    hidden: () => count() <= PAGE,
  });
  const name = (/** @type {number} */ index) => String(index + 1);
  const choices = { title: t.live("case"), count, chosen, choose, name, result };
  return choicesView(ui, choices, { hidden: () => count() < 2 || !canChoose(ui) }, number);
}

/** @param {Ui} ui */
export function passesView(ui) {
  const { document, searches } = ui.store;
  const passes = () => searches.main.kind.words.passes?.(ui, searches.main);
  /** @type {Choices} */
  const choices = {
    title: () => passes()?.title ?? "",
    count: () => searches.main.outline.passes,
    chosen: () => searches.main.pass,
    choose(pass) {
      const algorithm = passes()?.algorithms?.[pass];
      if (algorithm) document.chooseAlgorithm(algorithm);
      else document.watch({ pass });
    },
    name: (pass) => passes()?.name(pass) ?? "",
    result: (pass) => (ui.shows("answer") ? passes()?.result(pass) : "?"),
  };
  const hidden = () => !passes() || !searches.main.outline.traced || !canChoose(ui);
  return choicesView(ui, choices, { hidden });
}
