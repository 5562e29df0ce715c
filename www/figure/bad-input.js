// Why the last input could not be read.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { errorText } from "../ui/strings/errors.js";
import { problemName } from "./words.js";

/** @import { Ui } from "../ui/ui.js" */

/**
 * @param {Ui} ui
 * @param {() => boolean} isShown
 * @param {() => string} dismissal what the button that closes it says
 * @param {Node[]} more
 */
export function badInputView(ui, isShown, dismissal, ...more) {
  const { document } = ui.store;
  const message = () => document.badInput && errorText(document.badInput.error, ui.language);
  const rules = () => document.badInput?.error.rules;
  const title = () => {
    const id = rules();
    return id && ui.t("nearly", { name: problemName(ui, id) });
  };
  return h(
    "div",
    { class: "error row bad-input", hidden: () => !document.badInput || !isShown() },
    h(
      "div",
      {},
      h("p", { class: "note", hidden: () => !rules() }, title),
      h("p", { role: "alert" }, message),
    ),
    ...more,
    button(dismissal, () => document.dismissError(), { class: "chip" }),
  );
}
