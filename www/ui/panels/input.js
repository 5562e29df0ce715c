// The board as the judge's text, the rules that it is read under, and the output.

import { ruleIds } from "../../../build/core.js";
import { MAX_TEXT_CELLS } from "../../state/alternatives.js";
import { openFile, openText, startTyping } from "../../state/input.js";
import { button, copyButton, download, field, panel, select } from "../controls.js";
import { h, keyed } from "../dom.js";
import { errorText } from "../strings/errors.js";

/** @import { Typing } from "../../state/input.js" */
/** @import { Ui } from "../app.js" */

/** A longer text would freeze a text box, whatever board it holds. */
const MAX_BOX_CHARACTERS = 8 * MAX_TEXT_CELLS;
const MAX_OUTPUT_CHARACTERS = 2000;

/** Why the last input was refused. @param {Ui} ui @param {() => boolean} isShown */
export function refusalView(ui, isShown) {
  const { store, t } = ui;
  const detect = () => openText(store, store.refusal?.text ?? "", null);
  const dismiss = () => {
    store.refusal = undefined;
    store.changed();
  };
  return h(
    "div",
    { class: "refusal row", hidden: () => !store.refusal || !isShown() },
    h("p", { role: "alert" }, () => store.refusal && errorText(store.refusal.error, ui.language)),
    button(() => t("detect"), detect, {
      hidden: () => !store.board.isChosen || !store.refusal?.text || !ui.isFull,
    }),
    button(() => t("close"), dismiss, {
      hidden: () => store.refusal?.text !== undefined && ui.isFull,
    }),
  );
}

/** @param {Ui} ui @param {() => string | undefined} text */
function textBox(ui, text) {
  const { store, t } = ui;
  /** @type {Typing | undefined} */
  let typing;
  /** What the box held after the last key. @type {string | undefined} */
  let typed;
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", {
    rows: 6,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": () => t("inputLabel"),
    "aria-invalid": () => store.refusal?.text !== undefined,
    readonly: () => ui.isReadonly,
    hidden: () => text() === undefined,
    value: () => text()?.replace(/\r\n?/g, "\n") ?? "",
    onbeforeinput: () => {
      const { value, selectionStart, selectionEnd } = box;
      const isAmended = value.slice(selectionStart, selectionEnd).trim() !== value.trim();
      if (!isAmended || value !== typed) typing = startTyping(store, isAmended);
    },
    oninput: () => {
      typed = box.value;
      openText(store, typed, undefined, typing);
    },
    onblur: () => {
      typed = undefined;
    },
    onpaste: (event) => {
      const pasted = event.clipboardData.getData("text");
      ui.set({ asksForPaste: false });
      if (pasted.length <= MAX_BOX_CHARACTERS || ui.isReadonly) return;
      event.preventDefault();
      openText(store, pasted);
    },
  });
  return box;
}

/** @param {Ui} ui */
function alternativesView(ui) {
  const { store, t } = ui;
  const { alternatives } = store;
  const answer = (/** @type {string} */ id) => {
    const number = alternatives.answer(id);
    return number === undefined ? "…" : number === null ? "?" : Math.round(number * 100) / 100;
  };
  /** @param {string} id */
  const chip = (id) =>
    h(
      "button",
      { type: "button", class: "chip", onclick: () => openText(store, store.text, id) },
      `${id}: `,
      h("b", {}, () => answer(id)),
    );
  return h(
    "div",
    {
      class: "stack tight",
      hidden: () => alternatives.ids.length === 0 || Boolean(store.refusal) || ui.isReadonly,
    },
    h("p", "note", () => t("alsoFits")),
    keyed(
      h("div", "row"),
      () => alternatives.ids,
      () => alternatives.ids.map(chip),
    ),
  );
}

/** @param {Ui} ui */
export function inputPanel(ui) {
  const { store, t } = ui;
  const boxText = () =>
    [store.refusal?.text, store.alternatives.areCostly ? undefined : store.text].find(
      (text) => text !== undefined && text.length <= MAX_BOX_CHARACTERS,
    );
  const output = () => store.lanes[0].solution?.output ?? "…";
  const omitted = () =>
    store.outline.omissions
      .map((part) => t(part === "moves" ? "moveSet" : `glyph.${part}`).toLowerCase())
      .join(", ");
  const ids = ruleIds();
  /** @returns {[string, string][]} */
  const rules = () => [
    ["", store.board.isChosen ? t("detect") : t("detected", { id: store.scene.rules })],
    ...ids.map((id) => /** @type {[string, string]} */ ([id, id])),
  ];
  const file = h("input", {
    type: "file",
    hidden: true,
    onchange: async () => {
      if (file.files?.[0]) await openFile(store, file.files[0]);
      file.value = "";
    },
  });
  return panel(
    "input",
    () => t("inputPanel"),
    h("p", { class: "note", role: "status", hidden: () => !ui.asksForPaste }, () => t("pasteHere")),
    textBox(ui, boxText),
    h("p", { class: "note", hidden: () => boxText() !== undefined }, () =>
      t("tooBigForBox", { rows: String(store.scene.rows), cols: String(store.scene.cols) }),
    ),
    refusalView(ui, () => store.refusal?.text !== undefined),
    h("p", { class: "note", hidden: () => !omitted() }, () => t("omitted", { parts: omitted() })),
    h(
      "div",
      "row",
      copyButton(ui, () => store.text),
      button(
        () => t("download"),
        () => download("input.txt", new Blob([store.text], { type: "text/plain" })),
      ),
      button(
        () => t("openFile"),
        () => file.click(),
        { hidden: () => ui.isReadonly },
      ),
      file,
    ),
    h(
      "div",
      "row top",
      field(
        () => t("rules"),
        select(
          rules,
          () => (store.board.isChosen ? store.scene.rules : ""),
          (id) => openText(store, store.refusal?.text ?? store.text, id || null),
          { disabled: () => ui.isReadonly },
        ),
      ),
      h(
        "div",
        "field",
        h("span", {}, () => t("output")),
        h(
          "pre",
          { class: "output", tabindex: 0, role: "group", "aria-label": () => t("output") },
          () =>
            output().slice(0, MAX_OUTPUT_CHARACTERS) +
            (output().length > MAX_OUTPUT_CHARACTERS ? "…" : ""),
        ),
      ),
    ),
    alternativesView(ui),
  );
}
