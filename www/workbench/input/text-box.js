// The box that holds the input, with line numbers and a mark on the line that cannot be read.

import { isLink, openText } from "../../state/input.js";
import { enterText, startTyping } from "../../state/typing.js";
import { h, onRefresh } from "../../ui/dom.js";

/** @import { Typing } from "../../state/typing.js" */
/** @import { WorkbenchUi } from "../../ui/ui.js" */

/** A longer text would freeze a text box, whatever board it holds. */
const MAX_CHARACTERS = 320_000;
const [MIN_ROWS, MAX_ROWS] = [5, 12];

/** What the box shows; nothing where that is too much for it. @param {WorkbenchUi} ui */
export function boxText({ store: { document } }) {
  if (!document.draft && document.hasLongText) return undefined;
  return document.inputText.length > MAX_CHARACTERS ? undefined : document.inputText;
}

/** @param {WorkbenchUi} ui */
function textArea(ui) {
  const { document } = ui.store;
  /** @type {Typing | undefined} */
  let typing;
  /** What the box held after the last key. @type {string | undefined} */
  let typed;
  const keepsSomeText = () => {
    const { value, selectionStart, selectionEnd } = box;
    return value.slice(selectionStart, selectionEnd).trim() !== value.trim();
  };
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", {
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    "aria-label": ui.t.live("inputLabel"),
    "aria-invalid": () => document.draft !== undefined,
    readonly: () => ui.isReadonly,
    value: () => boxText(ui)?.replace(/\r\n?/g, "\n") ?? "",
    onbeforeinput: () => {
      if (!keepsSomeText() || box.value !== typed) typing = startTyping(document, keepsSomeText());
    },
    oninput: () => {
      typed = box.value;
      enterText(document, typed, typing ?? startTyping(document, false));
    },
    onblur: () => {
      typed = typing = undefined;
    },
    onpaste: (event) => {
      const pasted = event.clipboardData.getData("text");
      const isWhole = !keepsSomeText() || pasted.length > MAX_CHARACTERS || isLink(pasted);
      ui.asksForPaste.set(false);
      if (!isWhole || ui.isReadonly) return;
      event.preventDefault();
      typed = undefined;
      openText(document, pasted);
    },
  });
  return box;
}

/** @param {HTMLTextAreaElement} box @param {number | undefined} line */
function scrollToLine(box, line) {
  if (!line) return;
  const lineHeight = Number.parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTop = line * lineHeight - box.clientHeight / 2;
}

/** @param {WorkbenchUi} ui */
export function textBox(ui) {
  const { document } = ui.store;
  const box = textArea(ui);
  const badLine = () => document.draft?.error.line;
  const numbers = h("pre", { class: "numbers", "aria-hidden": true });
  const mark = h("i", { hidden: () => !badLine(), "--line-number": badLine });
  // Empty, the box still takes a paste over a board that is too big for it.
  const hidden = () => boxText(ui) === undefined && !ui.asksForPaste.get();
  const frame = h("div", { class: "text-box", hidden }, mark, numbers, box);
  box.onscroll = () => frame.style.setProperty("--scrolled", `${box.scrollTop}px`);

  let lineCount = 0;
  /** The last text that was typed, or scrolled to its bad line. */
  let seenText = "";
  box.addEventListener("input", () => {
    seenText = box.value;
  });
  onRefresh(box, () => {
    const { value } = box;
    const count = value.split("\n").length;
    if (count !== lineCount) {
      lineCount = count;
      numbers.textContent = Array.from({ length: count }, (_, index) => index + 1).join("\n");
      box.rows = Math.max(MIN_ROWS, Math.min(MAX_ROWS, count + 1));
    }
    // While keys are typed, the caret decides what is in view.
    if (value !== seenText) scrollToLine(box, badLine());
    seenText = value;
  });
  return frame;
}
