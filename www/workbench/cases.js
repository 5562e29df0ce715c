// Adds and removes cases, where the rules allow several.

import { ruleSet } from "../core/catalogue.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @import { WorkbenchUi } from "../ui/ui.js" */

/** @param {WorkbenchUi} ui */
export function caseButtons({ store: { document }, t }) {
  const add = () => {
    const { cases, case: shown } = document.scene;
    document.replaceCases(cases.toSpliced(shown + 1, 0, cases[shown]), shown + 1);
  };
  const isAlone = () => document.scene.cases.length === 1;
  const remove = () => {
    const { cases, case: shown } = document.scene;
    if (!isAlone())
      document.replaceCases(cases.toSpliced(shown, 1), Math.min(shown, cases.length - 2));
  };
  return h(
    "div",
    { class: "row", hidden: () => !ruleSet(document.problem.rules).hasCases },
    button(() => t("addCase"), add),
    button(() => t("removeCase"), remove, { "aria-disabled": isAlone }),
  );
}
