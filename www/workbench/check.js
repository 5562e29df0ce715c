// "Why is my answer wrong?"

import { brief } from "../figure/words.js";
import { advice, exposingInput } from "../state/catalogue.js";
import { openExample } from "../state/input.js";
import { button, copyButton, field } from "../ui/controls.js";
import { h, keyed } from "../ui/dom.js";
import { errorText } from "../ui/strings/errors.js";

/** @import { Mistake, Report, Trial } from "../../build/core.js" */
/** @import { Ui } from "../ui/ui.js" */

/**
 * A mistake is a change to BFS, so only beside BFS is the first difference the mistake itself.
 * @param {Ui} ui
 * @param {Mistake} mistake
 */
function watch(ui, mistake) {
  const { document, searches, playhead, inquiry } = ui.store;
  const { outline } = document;
  if (outline.algorithm !== "bfs" && outline.count !== "length") {
    const wasAsked = inquiry.report !== undefined;
    document.chooseAlgorithm("bfs");
    if (wasAsked) inquiry.ask(inquiry.output);
  }
  searches.compareWith(mistake);
  playhead.showSearch();
  ui.showBoard();
}

/** @param {Ui} ui @param {Mistake} mistake */
function exposure(ui, mistake) {
  const { store, t } = ui;
  const { rules } = store.document.problem;
  const input = exposingInput(rules, mistake);
  if (input === undefined) return [h("p", "note", () => t("noExposure"))];
  const open = () => {
    openExample(store.document, input, rules);
    watch(ui, mistake);
  };
  return [
    h("pre", "sample", input),
    h(
      "div",
      "row",
      copyButton(ui, () => input),
      !ui.isReadonly && button(() => t("load"), open),
    ),
  ];
}

/** @param {Ui} ui @param {Trial} trial */
function trialView(ui, { diagnosis: { id, output, queued }, isSlow, isHarmless }) {
  const { t } = ui;
  const { title, cause, fix } = advice(id);
  const isExposed = ui.signal(false);
  const outcome = () => {
    if (isHarmless) return t("harmless");
    if (output === undefined) return t("neverEnds", { n: queued });
    return isSlow ? t("explodes", { n: queued }) : t("prints", { output: brief(output) });
  };
  const expose = () => isExposed.set(!isExposed.get());
  return h(
    "li",
    "card stack tight",
    h("h3", {}, () => title[ui.language]),
    h("p", {}, h("b", {}, outcome), " ", () => `${cause[ui.language]} ${fix[ui.language]}`),
    h(
      "div",
      "row",
      button(
        () => t("watch"),
        () => watch(ui, id),
      ),
      isHarmless && button(() => t("expose"), expose, { "aria-expanded": isExposed.get }),
    ),
    keyed(
      h("div", { class: "stack tight", hidden: () => !isExposed.get() }),
      () => [],
      () => exposure(ui, id),
    ),
  );
}

/** @param {Ui} ui @param {Report} report */
function reportView(ui, { trials }) {
  const list = (/** @type {boolean} */ isSuspect) =>
    h(
      "ul",
      "stack tight",
      ...trials
        .filter((trial) => trial.isSuspect === isSuspect)
        .map((trial) => trialView(ui, trial)),
    );
  const hasNote = ["boj-2178", "programmers-1844"].includes(ui.store.document.problem.rules);
  return [
    trials.some((trial) => trial.isSuspect) && list(true),
    h(
      "details",
      {},
      h("summary", {}, () => ui.t("otherMistakes")),
      h("div", "stack tight", list(false), hasNote && h("p", "note", () => ui.t("revisitedStart"))),
    ),
  ];
}

/** @param {Ui} ui */
export function checkView(ui) {
  const { store, t } = ui;
  const { inquiry } = store;
  const output = h("textarea", { rows: 1, spellcheck: "false", autocapitalize: "off" });
  const explain = () => inquiry.ask(output.value);
  output.onkeydown = (event) => {
    const isOneLine = !store.searches.main.solution?.output.includes("\n");
    if (event.key !== "Enter" || !isOneLine || event.isComposing) return;
    event.preventDefault();
    explain();
  };
  const verdict = () => {
    const { report, error, isRunning } = inquiry;
    if (!report) return isRunning ? t("solving") : error && errorText(error, ui.language);
    if (report.isRight) return t("isRight");
    return t(report.trials.some((trial) => trial.isSuspect) ? "suspects" : "noSuspect");
  };
  return [
    field(() => t("yourOutput"), output),
    h(
      "div",
      "row",
      button(() => t("explain"), explain, { class: "primary" }),
      button(
        () => t("tooSlow"),
        () => inquiry.ask("timeout"),
      ),
      button(
        () => t("crashed"),
        () => inquiry.ask("crash"),
      ),
      button(
        () => t("cancel"),
        () => inquiry.drop(),
        { hidden: () => !inquiry.isRunning },
      ),
    ),
    h("p", { role: "status" }, verdict),
    keyed(
      h("div", "stack tight"),
      () => [inquiry.report],
      () => (inquiry.report ? reportView(ui, inquiry.report) : []),
    ),
  ];
}
