// The board as the judge's text, the rules that it is read under, and the output.

import { ruleIds } from "../state/catalogue.js";
import { openFile, openText, startTyping } from "../state/input.js";
import { button, copyButton, download, field, select } from "../ui/controls.js";
import { h, keyed } from "../ui/dom.js";
import { errorText } from "../ui/strings/errors.js";

/** @import { Typing } from "../state/input.js" */
/** @import { Ui } from "../ui/ui.js" */

/** A longer text would freeze a text box, whatever board it holds. */
const MAX_BOX_CHARACTERS = 320_000;
const MAX_OUTPUT_CHARACTERS = 2000;

/** Why the last input could not be read. @param {Ui} ui @param {() => boolean} isShown */
export function errorView(ui, isShown) {
  const { t } = ui;
  const { document } = ui.store;
  const message = () => document.badInput && errorText(document.badInput.error, ui.language);
  const detect = () => openText(document, document.badInput?.text ?? "", null);
  const dismiss = () => document.dismissError();
  return h(
    "div",
    { class: "error row", hidden: () => !document.badInput || !isShown() },
    h("p", { role: "alert" }, message),
    button(() => t("detect"), detect, {
      hidden: () => !document.isChosen || !document.badInput?.text || !ui.isFull,
    }),
    button(() => t("close"), dismiss, {
      hidden: () => document.badInput?.text !== undefined && ui.isFull,
    }),
  );
}

/** @param {Ui} ui @param {() => string | undefined} text */
function textBox(ui, text) {
  const { t } = ui;
  const { document } = ui.store;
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
    "aria-invalid": () => document.badInput?.text !== undefined,
    readonly: () => ui.isReadonly,
    hidden: () => text() === undefined,
    value: () => text()?.replace(/\r\n?/g, "\n") ?? "",
    onbeforeinput: () => {
      const { value, selectionStart, selectionEnd } = box;
      const isAmended = value.slice(selectionStart, selectionEnd).trim() !== value.trim();
      if (!isAmended || value !== typed) typing = startTyping(document, isAmended);
    },
    oninput: () => {
      typed = box.value;
      openText(document, typed, undefined, typing);
    },
    onblur: () => {
      typed = undefined;
    },
    onpaste: (event) => {
      const pasted = event.clipboardData.getData("text");
      ui.asksForPaste.set(false);
      if (pasted.length <= MAX_BOX_CHARACTERS || ui.isReadonly) return;
      event.preventDefault();
      openText(document, pasted);
    },
  });
  return box;
}

/** @param {Ui} ui */
function alternativesView(ui) {
  const { store, t } = ui;
  const { alternatives, document } = store;
  const answer = (/** @type {string} */ id) => {
    const number = alternatives.answer(id);
    return number === undefined ? "…" : number === null ? "?" : Math.round(number * 100) / 100;
  };
  /** @param {string} id */
  const chip = (id) =>
    h(
      "button",
      { type: "button", class: "chip", onclick: () => openText(document, document.text, id) },
      `${id}: `,
      h("b", {}, () => answer(id)),
    );
  return h(
    "div",
    {
      class: "stack tight",
      hidden: () =>
        document.alternatives.length === 0 || Boolean(document.badInput) || ui.isReadonly,
    },
    h("p", "note", () => t("alsoFits")),
    keyed(
      h("div", "row"),
      () => document.alternatives,
      () => document.alternatives.map(chip),
    ),
  );
}

/** @param {Ui} ui */
function fileButtons(ui) {
  const { t } = ui;
  const { document } = ui.store;
  const file = h("input", {
    type: "file",
    hidden: true,
    onchange: async () => {
      if (file.files?.[0]) await openFile(document, file.files[0]);
      file.value = "";
    },
  });
  const save = () => download("input.txt", new Blob([document.text], { type: "text/plain" }));
  return h(
    "div",
    "row",
    copyButton(ui, () => document.text),
    button(() => t("download"), save),
    button(
      () => t("openFile"),
      () => file.click(),
      { hidden: () => ui.isReadonly },
    ),
    file,
  );
}

/** @param {Ui} ui */
function rulesField(ui) {
  const { t } = ui;
  const { document } = ui.store;
  /** @type {[string, string][]} */
  const ids = ruleIds().map((id) => [id, id]);
  const detection = () =>
    document.isChosen ? t("detect") : t("detected", { id: document.problem.rules });
  const choice = select(
    {
      options: () => [["", detection()], ...ids],
      value: () => (document.isChosen ? document.problem.rules : ""),
      choose: (id) => openText(document, document.badInput?.text ?? document.text, id || null),
    },
    { disabled: () => ui.isReadonly },
  );
  return field(() => t("rules"), choice);
}

/** @param {Ui} ui */
function outputView({ store, t }) {
  const label = () => t("output");
  const text = () => {
    const output = store.searches.main.solution?.output ?? "…";
    return output.length > MAX_OUTPUT_CHARACTERS
      ? `${output.slice(0, MAX_OUTPUT_CHARACTERS)}…`
      : output;
  };
  const props = { class: "output", tabindex: 0, role: "group", "aria-label": label };
  return h("div", "field", h("span", {}, label), h("pre", props, text));
}

/** @param {Ui} ui */
export function inputView(ui) {
  const { store, t } = ui;
  const { document } = store;
  const boxText = () =>
    [document.badInput?.text, document.hasLongText ? undefined : document.text].find(
      (text) => text !== undefined && text.length <= MAX_BOX_CHARACTERS,
    );
  const tooBig = () => t("tooBigForBox", { size: store.kind.words.size(document.problem) });
  const omitted = () =>
    document.outline.omissions
      .map((part) => t(part === "moves" ? "moveSet" : `glyph.${part}`).toLowerCase())
      .join(", ");
  return [
    h("p", { class: "note", role: "status", hidden: () => !ui.asksForPaste.get() }, () =>
      t("pasteHere"),
    ),
    textBox(ui, boxText),
    h("p", { class: "note", hidden: () => boxText() !== undefined }, tooBig),
    errorView(ui, () => document.badInput?.text !== undefined),
    h("p", { class: "note", hidden: () => !omitted() }, () => t("omitted", { parts: omitted() })),
    fileButtons(ui),
    h("div", "row top", rulesField(ui), outputView(ui)),
    alternativesView(ui),
  ];
}
