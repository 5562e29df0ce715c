// The tools, and the kind's own fields and generators.

import { editorOf } from "../boards/editors.js";
import { perKind } from "../figure/per-kind.js";
import { h, keyed } from "../ui/dom.js";
import { swatch } from "../ui/theme.js";
import { caseButtons } from "./cases.js";

/** @import { Editor } from "../boards/kind.js" */
/** @import { WorkbenchUi } from "../ui/ui.js" */

/** As `perKind`, for what a kind's editor builds. @param {WorkbenchUi} ui @param {HTMLElement} parent @param {(editor: Editor) => Node[] | undefined} build */
export const perEditor = (ui, parent, build) =>
  perKind(ui, parent, () => build(editorOf(ui.store.searches.main.problem)));

/** @param {WorkbenchUi} ui */
export function editorView(ui) {
  const { store, t } = ui;
  const tools = () => editorOf(store.document.problem).tools(ui);
  const buttons = () =>
    tools().map(({ id, label, glyph }) => {
      const onclick = () => store.view.chooseTool(id);
      const props = { type: "button", onclick, "aria-pressed": () => store.view.tool === id };
      return h("button", props, glyph && swatch(ui, glyph), label);
    });
  const group = h("div", { class: "row", role: "group", "aria-label": () => t("tool") });
  return [
    keyed(group, () => tools().flatMap(({ id, label }) => [id, label]), buttons),
    perEditor(ui, h("div", "stack"), (editor) => editor.fields(ui)),
    caseButtons(ui),
  ];
}
