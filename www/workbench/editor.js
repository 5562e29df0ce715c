// The tools, and the kind's own fields and generators.

import { perKind } from "../figure/per-kind.js";
import { h, keyed } from "../ui/dom.js";
import { swatch } from "../ui/theme.js";
import { caseButtons } from "./cases.js";

/** @import { Ui } from "../ui/ui.js" */

/** @param {Ui} ui */
export function editorView(ui) {
  const { store, t } = ui;
  const tools = () => store.kind.tools(ui);
  const buttons = () =>
    tools().map(({ id, label, glyph }) => {
      const onclick = () => store.view.chooseTool(id);
      const props = { type: "button", onclick, "aria-pressed": () => store.view.tool === id };
      return h("button", props, glyph && swatch(ui, glyph), label);
    });
  const group = h("div", { class: "row", role: "group", "aria-label": () => t("tool") });
  return [
    keyed(group, () => tools().flatMap(({ id, label }) => [id, label]), buttons),
    perKind(ui, h("div", "stack"), (kind) => kind.editor(ui)),
    caseButtons(ui),
  ];
}
