// What the shapes on the board mean.

import { h, keyed } from "../ui/dom.js";
import { swatch } from "../ui/theme.js";

/** @import { Ui } from "../ui/ui.js" */

/** @param {Ui} ui */
export function legendView(ui) {
  const items = () => ui.store.kind.legend(ui);
  return keyed(
    h("ul", {
      class: "legend",
      "aria-label": () => ui.t("legend"),
      hidden: () => !ui.shows("legend"),
    }),
    () => items().map(({ label }) => label),
    () => items().map(({ label, glyph }) => h("li", {}, glyph && swatch(ui, glyph), label)),
  );
}
