// The editor, its buttons, and what stands round them while a program is checked.

import { button, readClipboard, select } from "../../../ui/controls.js";
import { h, keyed, onRefresh } from "../../../ui/dom.js";
import { NOTICE_URL } from "./download.js";
import { editorView } from "./editor.js";
import { isSmall, verdictView } from "./verdict.js";
import { Watch, watchView } from "./watch.js";

/** @import { LineMark } from "./editor.js" */
/** @import { Tab } from "./index.js" */
/** @import { ProgramLanguage } from "./language.js" */

/** @type {Record<ProgramLanguage, string>} */
const LANGUAGE_NAMES = { python: "Python", javascript: "JavaScript", java: "Java", cpp: "C++" };

/** The last result, unless it is about another problem. @param {Tab} tab */
function resultOf({ session: { result }, ui }) {
  return result?.rules === ui.store.document.problem.rules ? result : undefined;
}

/** @param {Tab} tab @returns {LineMark[]} */
function errorMarks(tab) {
  const result = resultOf(tab);
  if (result?.source !== tab.session.draft.source) return [];
  const { found } = result;
  const error = "verdict" in found ? found.failure : found;
  return error && "line" in error && error.line ? [{ line: error.line, mark: "wrong" }] : [];
}

/** Checks the code, and puts the input that it fails on on the board. @param {Tab} tab @param {Watch} watch */
async function check(tab, watch) {
  const { document, searches } = tab.ui.store;
  const { problem } = document;
  watch.stop();
  // A mistake that the old code was suspected of says nothing about the new.
  if (searches.runs[1]?.mistake) searches.compareWith(undefined);
  await tab.session.check(problem.rules, tab.judge());
  const found = resultOf(tab)?.found;
  const failure = found && "failure" in found ? found.failure : undefined;
  // A board that was edited meanwhile is still being worked on.
  if (failure && isSmall(failure) && problem === document.problem) watch.open(failure);
}

/** @param {Tab} tab @param {Watch} watch @param {() => void} focusEditor */
function buttonsView(tab, watch, focusEditor) {
  const { session, t } = tab;
  const { draft } = session;
  const isEmpty = () => draft.source.trim() === "";
  const isIdle = () => !session.activity;
  const checkOrStop = () => {
    if (!isIdle()) session.stop();
    else if (isEmpty()) focusEditor();
    else check(tab, watch);
  };
  const paste = async () => {
    const text = await readClipboard();
    if (!text) focusEditor();
    else if (!tab.openBoard(text)) tab.ui.pastedCode.set(text);
  };
  const languages = /** @type {[ProgramLanguage, string][]} */ (Object.entries(LANGUAGE_NAMES));
  return h(
    "div",
    "actions",
    button(() => t(isIdle() ? "check" : "stop"), checkOrStop, {
      class: () => (isIdle() ? "primary" : undefined),
      hidden: () => !session.canRun && isIdle(),
    }),
    button(t.live("pasteCode"), paste),
    progressView(tab),
    button(t.live("watchHere"), () => watch.start(), {
      hidden: () => !watch.isPossible || isEmpty() || !isIdle(),
    }),
    select(
      { options: () => languages, value: () => draft.language, choose: (it) => draft.choose(it) },
      { "aria-label": t.live("language"), hidden: () => isEmpty() || !isIdle() },
    ),
  );
}

/** @param {Tab} tab */
function progressView({ session, t }) {
  const text = () => {
    const { activity } = session;
    if (activity?.kind === "download")
      return t("downloading", { n: Math.floor(activity.share * 100) });
    if (activity?.kind !== "test")
      return activity && t(activity.kind, { language: LANGUAGE_NAMES[session.draft.language] });
    const { stage, done, planned } = activity.test;
    return t(`stage.${stage}`, { n: done + 1, all: planned });
  };
  const share = () => {
    const { activity } = session;
    if (activity?.kind === "download") return activity.share;
    const test = activity?.kind === "test" ? activity.test : undefined;
    return test && test.stage !== "shrinking" && test.stage !== "timing"
      ? test.done / test.planned
      : undefined;
  };
  const bar = h("progress", { "aria-label": text });
  onRefresh(bar, () => {
    const value = share();
    if (value === undefined) bar.removeAttribute("value");
    else bar.value = value;
  });
  const view = h(
    "div",
    { class: "stack tight progress", hidden: () => !session.activity },
    bar,
    h("p", "note", text),
  );
  return scrollToWhenNew(view, () => Boolean(session.activity));
}

/**
 * Scrolls `element` into view whenever `subject` is a new one.
 * @param {HTMLElement} element
 * @param {() => unknown} subject
 * @param {() => Element | false | undefined} [also] comes first where both do not fit
 */
function scrollToWhenNew(element, subject, also) {
  /** @type {unknown} */
  let seen;
  const scroll = () => {
    for (const target of [element, also?.()])
      if (target) target.scrollIntoView({ block: "nearest" });
  };
  return onRefresh(element, () => {
    const next = subject();
    // Its children, and the board above it, have their sizes only after this frame.
    if (next && next !== seen) requestAnimationFrame(scroll);
    seen = next;
  });
}

/** @param {Tab} tab */
export function myCodeView(tab) {
  const { ui, t, session } = tab;
  const { draft } = session;
  const watch = new Watch(tab);
  const { frame: editor, replace } = editorView(tab, () =>
    watch.current?.recording ? watch.lineMarks : errorMarks(tab),
  );

  const buttons = buttonsView(tab, watch, () => editor.querySelector("textarea")?.select());
  const watching = scrollToWhenNew(
    watchView(tab, watch),
    () => watch.current,
    () => watch.current?.recording?.replay.faultTime && editor,
  );
  const verdict = keyed(
    h("div", { "aria-live": "polite" }),
    () => [resultOf(tab), ui.language],
    () => {
      const result = resultOf(tab);
      return [result && verdictView(tab, watch, result)];
    },
  );
  const compiled = h(
    "div",
    { class: "card stack tight", hidden: () => session.canRun },
    h("p", {}, () => t("needsCommand", { language: LANGUAGE_NAMES[draft.language] })),
    ...tab.commandView(() => (draft.language === "java" ? "Main.java" : "main.cpp")),
  );
  const view = h(
    "div",
    "my-code stack",
    h("div", "stack tight", editor, watching, buttons),
    compiled,
    scrollToWhenNew(verdict, () => session.result),
    button(t.live("earlierCode"), () => replace(draft.takeEarlier()), {
      hidden: () => !draft.hasEarlier,
    }),
    button(t.live("backToBoard"), () => watch.goBack(), { hidden: () => !watch.hasSwapped }),
    h(
      "p",
      { class: () => (draft.isKept ? "note" : "error"), role: "status" },
      () => t(draft.isKept ? "privacy" : "notKept"),
      " ",
      h("a", { href: NOTICE_URL, target: "_blank" }, t.live("licence")),
    ),
  );
  return onRefresh(view, () => {
    const pasted = ui.pastedCode.get();
    if (!pasted) return;
    ui.pastedCode.set("");
    draft.setAside();
    replace(pasted.replace(/\r\n?/g, "\n"));
  });
}
