// The search as code, with its running line.

import { copyButton, segments } from "../ui/controls.js";
import { h, keyed, onRefresh } from "../ui/dom.js";
import { languagesFor, listing } from "./listing.js";

/** @import { CodeLanguage } from "../kinds/kind.js" */
/** @import { SearchRun } from "../state/search-run.js" */
/** @import { Ui } from "../ui/ui.js" */

/** @type {Record<string, string | undefined>} */
const LANGUAGE_NAMES = { python: "Python", java: "Java", cpp: "C++" };

/** `scrollIntoView` would scroll the page as well. @param {HTMLElement} code @param {HTMLElement} line */
function scrollToLine(code, line) {
  const top = line.offsetTop - code.scrollTop;
  if (top < 0 || top + line.offsetHeight > code.clientHeight)
    code.scrollTop = line.offsetTop - code.clientHeight / 2;
}

/** @param {Ui} ui @param {() => SearchRun} run */
export function codeView(ui, run) {
  const { store, t } = ui;
  const preferred = ui.signal(/** @type {CodeLanguage} */ ("python"));
  const languages = () => languagesFor(run());
  const language = () => languages().find((it) => it === preferred.get()) ?? languages()[0];
  let shown = listing(run(), language());
  /** @type {Element | undefined} */
  let running;

  const code = h("pre", {
    class: "code",
    tabindex: 0,
    role: "group",
    "aria-label": () => t("code"),
  });
  const buildLines = () => {
    shown = listing(run(), language());
    return shown.lines.map((line) => h("span", {}, `${line}\n`));
  };
  keyed(code, () => [run(), language()], buildLines);
  onRefresh(code, () => {
    const moment = run().moment(store.playhead.time);
    const line = moment && code.children[shown.lineAt(moment)];
    if (line === running) return;
    running?.removeAttribute("aria-current");
    running = line;
    line?.setAttribute("aria-current", "step");
    if (line instanceof HTMLElement) scrollToLine(code, line);
  });

  const tabs = () =>
    segments(() => t("code"), {
      options: languages().map((it) => [it, () => LANGUAGE_NAMES[it] ?? t("pseudocode")]),
      value: language,
      choose: preferred.set,
    });
  const copy = copyButton(ui, () => `${shown.lines.join("\n")}\n`);
  const bar = h(
    "div",
    "row spread",
    keyed(h("div"), languages, () => [tabs()]),
    copy,
  );
  return h("div", "stack tight", bar, code);
}
