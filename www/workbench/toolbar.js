// The bar above the full playground: what to open, and how to show it.

import { KINDS } from "../kinds/index.js";
import { openText } from "../state/input.js";
import { button, iconButton, segments, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openShare } from "./share/dialog.js";

/** @import { Kind } from "../kinds/kind.js" */
/** @import { Board } from "../state/document.js" */
/** @import { Ui } from "../ui/ui.js" */

/** @param {Ui} ui */
function kindSwitch({ store, t }) {
  const { document } = store;
  /** The board of each other kind, as it was left. @type {Map<Kind, Board>} */
  const parked = new Map();
  return segments(() => t("kind"), {
    options: Object.values(KINDS).map((kind) => [kind, () => t(kind.name)]),
    value: () => store.kind,
    choose(kind) {
      if (kind === store.kind) return;
      const board = parked.get(kind);
      parked.set(store.kind, document.snapshot);
      if (board) document.commit(board);
      else openText(document, kind.examples[0].input, null);
    },
  });
}

/** @param {Ui} ui */
function examplesMenu(ui) {
  const { store, t } = ui;
  /** @returns {[string, string][]} */
  const examples = () => store.kind.examples.map(({ input, title }) => [input, title[ui.language]]);
  return select(
    {
      options: () => [["", t("examples")], ...examples()],
      value: () => "",
      choose: (input) => input && openText(store.document, input, null),
    },
    { class: "examples", "aria-label": () => t("examples") },
  );
}

/** @param {Ui} ui */
function pasteButton(ui) {
  const paste = async () => {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text !== undefined) return openText(ui.store.document, text);
    ui.asksForPaste.set(true);
    ui.reveal("input")?.querySelector("textarea")?.select();
  };
  return button(() => ui.t("paste"), paste);
}

/** @param {Ui} ui */
function settings(ui) {
  const { t } = ui;
  const otherLanguage = () => (ui.language === "ko" ? "en" : "ko");
  const switchLanguage = () => ui.chosenLanguage.set(otherLanguage());
  const switchTheme = () => ui.chosenTheme.set(ui.isDark ? "light" : "dark");
  return h(
    "div",
    "row settings",
    button(
      () => t("share"),
      () => openShare(ui),
    ),
    button(() => t("otherLanguage"), switchLanguage, { class: "quiet", lang: otherLanguage }),
    iconButton("theme", () => t("theme"), switchTheme, { class: "icon quiet" }),
  );
}

/** @param {Ui} ui */
export function toolbar(ui) {
  const choices = [kindSwitch(ui), examplesMenu(ui), pasteButton(ui)];
  const tagline = h("p", { class: "tagline", hidden: ui.host.dataset.page !== "full" }, () =>
    ui.t("tagline"),
  );
  return [
    h("div", "brand", h("slot", { name: "title" }), tagline),
    h("div", { class: "row choices", hidden: () => ui.isReadonly }, ...choices),
    settings(ui),
  ];
}
