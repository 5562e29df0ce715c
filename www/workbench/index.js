// The panels beside the figure.

import { codeView } from "../figure/code.js";
import { queueView } from "../figure/queue.js";
import { paceView } from "../figure/timeline.js";
import { treeView } from "../figure/tree.js";
import { runName } from "../figure/words.js";
import { panel, segments } from "../ui/controls.js";
import { h, onRefresh } from "../ui/dom.js";
import { checkView } from "./check.js";
import { compareView } from "./compare.js";
import { editorView } from "./editor.js";
import { inputView } from "./input.js";
import { pickerView } from "./picker.js";

/** @import { PanelName, Ui } from "../ui/ui.js" */

/** @param {Ui} ui */
function stepsView(ui) {
  const { searches } = ui.store;
  const index = ui.signal(1);
  const run = () => searches.runs[index.get()] ?? searches.main;
  const choice = segments(() => ui.t("algorithm"), {
    options: [0, 1].map((each) => [each, () => runName(ui, searches.runs[each])]),
    value: index.get,
    choose: index.set,
  });
  const hidden = () => searches.runs.length === 1;
  return [paceView(ui), h("div", { hidden }, choice), queueView(ui, run), codeView(ui, run)];
}

/** @param {Ui} ui */
export function panels(ui) {
  const { store, t } = ui;
  /** @param {PanelName} name @param {Node[]} content @param {() => boolean} hidden */
  const section = (name, content, hidden = () => false) =>
    h(
      "div",
      { hidden },
      panel(name, () => t(`${name}Panel`), ...content),
    );
  const tree = section("tree", [treeView(ui)], () => !store.kind.tree);
  onRefresh(tree, () => {
    const { error, outline } = store.searches.main;
    if (store.kind.tree && (error || !outline.traced)) ui.revealOnce("tree");
  });
  return [
    section("steps", stepsView(ui)),
    tree,
    Object.assign(
      panel("input", () => t("inputPanel"), ...inputView(ui)),
      { open: true },
    ),
    section("edit", editorView(ui), () => ui.isReadonly),
    section("compare", compareView(ui)),
    section("why", checkView(ui)),
    section("gallery", pickerView(ui), () => ui.isReadonly),
  ];
}
