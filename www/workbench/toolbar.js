// The bar above the full playground: what to open, and how to show it.

import { EDITORS } from "../boards/editors.js";
import { button, iconButton, readClipboard, segments } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openKind } from "./input/examples.js";
import { askForPaste } from "./input/index.js";
import { openPasted } from "./input/paste.js";
import { pickerButton } from "./input/picker.js";
import { ownCopy } from "./share/address.js";
import { openShare } from "./share/dialog.js";

/** @import { Problem } from "../../build/core.js" */
/** @import { WorkbenchUi } from "../ui/ui.js" */

/** @param {WorkbenchUi} ui */
function kindSwitch({ store: { document }, t }) {
  const names = /** @type {Problem["kind"][]} */ (Object.keys(EDITORS));
  return segments(t.live("kind"), {
    options: names.map((name) => [name, () => t(EDITORS[name].name)]),
    value: () => document.problem.kind,
    choose: (name) => openKind(document, name),
  });
}

/** @param {WorkbenchUi} ui */
function pasteButton(ui) {
  const paste = async () => {
    const text = await readClipboard();
    if (text === undefined) askForPaste(ui);
    else openPasted(ui, text);
  };
  return button(ui.t.live("paste"), paste);
}

/** @param {WorkbenchUi} ui */
function settings(ui) {
  const { t } = ui;
  const otherLanguage = () => (ui.language === "ko" ? "en" : "ko");
  const switchLanguage = () => ui.chosenLanguage.set(otherLanguage());
  const switchTheme = () => ui.chosenTheme.set(ui.isDark ? "light" : "dark");
  return h(
    "div",
    "row settings",
    button(t.live("share"), () => openShare(ui)),
    button(t.live("otherLanguage"), switchLanguage, { class: "quiet", lang: otherLanguage }),
    iconButton("theme", t.live("theme"), switchTheme, { class: "icon quiet" }),
  );
}

/** The sample post lies beside the script, and a single file has none. @param {WorkbenchUi} ui */
function postLink(ui) {
  const { script } = ownCopy(ui.host).known;
  const href = () => new URL(ui.language === "ko" ? "post.ko.html" : "post.html", script).href;
  return script && h("a", { href }, ui.t.live("share.post"));
}

/** @param {WorkbenchUi} ui */
export function toolbar(ui) {
  const choices = [kindSwitch(ui), pickerButton(ui), pasteButton(ui)];
  const props = { class: "tagline", hidden: ui.host.dataset.page !== "full" };
  const tagline = h("p", props, ui.t.live("tagline"), " ", postLink(ui));
  return [
    h("div", "brand", h("slot", { name: "title" }), tagline),
    h("div", { class: "row choices", hidden: () => ui.isReadonly }, ...choices),
    settings(ui),
  ];
}
