// The bar above the full playground: what to open, and how to show it.

import { EXAMPLES } from "../lessons/gallery.js";
import { openText } from "../state/input.js";
import { button, iconButton, segments, select } from "./controls.js";
import { h } from "./dom.js";
import { openShare } from "./share/dialog.js";

/** @import { BoardKind } from "../../build/core.js" */
/** @import { Board } from "../state/store.js" */
/** @import { Ui } from "./app.js" */

/** @param {Ui} ui */
export function toolbar(ui) {
  const { store, t } = ui;
  const kind = () => store.outline.kind;
  /** The board of the other kind, as it was left. @type {Partial<Record<BoardKind, Board>>} */
  const parked = {};
  /** @param {BoardKind} next */
  const switchKind = (next) => {
    if (next === kind()) return;
    const board = parked[next];
    parked[kind()] = store.snapshot;
    if (board) store.commit(board);
    else openText(store, EXAMPLES[next][0].input, null);
  };
  /** @returns {[string, string][]} */
  const examples = () => [
    ["", t("examples")],
    ...EXAMPLES[kind()].map(
      ({ input, title }) => /** @type {[string, string]} */ ([input, title[ui.language]]),
    ),
  ];
  const paste = async () => {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text !== undefined) return openText(store, text);
    ui.set({ asksForPaste: true });
    ui.reveal("input")?.querySelector("textarea")?.select();
  };
  const switchTheme = () => {
    const [red, green, blue] = (ui.palette.text.match(/[\d.]+/g) ?? []).map(Number);
    ui.set({ chosenTheme: red + green + blue > 384 ? "light" : "dark" });
  };
  return h(
    "div",
    "toolbar",
    h(
      "div",
      { class: "row", hidden: () => ui.isReadonly },
      segments(
        () => t("kind"),
        [
          ["maze", () => t("maze")],
          ["puzzle", () => t("puzzle")],
        ],
        kind,
        switchKind,
      ),
      select(
        examples,
        () => "",
        (input) => input && openText(store, input, null),
        { class: "examples", "aria-label": () => t("examples") },
      ),
      button(() => t("paste"), paste),
    ),
    h(
      "div",
      "row settings",
      button(
        () => t("share"),
        () => openShare(ui),
      ),
      button(
        () => t("otherLanguage"),
        () => ui.set({ chosenLanguage: ui.language === "ko" ? "en" : "ko" }),
        { class: "quiet", lang: () => (ui.language === "ko" ? "en" : "ko") },
      ),
      iconButton("theme", () => t("theme"), switchTheme, { class: "icon quiet" }),
    ),
  );
}
