// "Why is my answer wrong?": the classic mistakes that end as a program did on the shown board.

import { brief } from "../../figure/words.js";
import { button, field } from "../../ui/controls.js";
import { h, keyed } from "../../ui/dom.js";
import { errorText } from "../../ui/strings/errors.js";
import { mistakeCard } from "./mistake.js";

/** @import { Report, Trial } from "../../../build/core.js" */
/** @import { Ui } from "../../ui/ui.js" */

/** @param {Trial} trial */
const isLikely = ({ isSuspect, isGuess }) => isSuspect || isGuess;

/** @param {Ui} ui @param {Trial} trial */
function outcomeText({ t }, { diagnosis: { output, queued }, order, isSlow, isHarmless, isGuess }) {
  if (isGuess) return t("notShownHere");
  if (isHarmless) return t("harmless");
  if (output === undefined) return t("neverEnds", { n: queued });
  if (isSlow) return t("explodes", { n: queued });
  return t(order ? "printsInOrder" : "prints", { output: brief(output), order });
}

/** @param {Ui} ui @param {Trial} trial */
function trialView(ui, trial) {
  const { document, inquiry } = ui.store;
  const { diagnosis, order, isWatchable, isHarmless, isGuess } = trial;
  // Beyond BFS there is no search to play, but an answer can still stand beside the right one.
  const hasAnswer = inquiry.report?.isBeyondBfs && diagnosis.output !== undefined;
  const useOrder = () => {
    if (!order) return;
    document.edit({ order });
    inquiry.ask(inquiry.output);
  };
  return mistakeCard(ui, diagnosis.id, {
    outcome: () => outcomeText(ui, trial),
    openBoard: (isWatchable || hasAnswer) && !isGuess ? useOrder : undefined,
    offersInput: isHarmless || isGuess,
  });
}

/** @param {Ui} ui @param {Report} report */
function reportView(ui, { trials }) {
  const list = (/** @type {Trial[]} */ some) =>
    h("ul", "stack tight", ...some.map((trial) => trialView(ui, trial)));
  const others = trials.filter((trial) => !isLikely(trial));
  const hasNote = ["boj-2178", "programmers-1844"].includes(ui.store.document.problem.rules);
  return [
    list(trials.filter(isLikely)),
    others.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, () => ui.t("otherMistakes")),
        h(
          "div",
          "stack tight",
          list(others),
          hasNote && h("p", "note", () => ui.t("revisitedStart")),
        ),
      ),
  ];
}

/** @param {Ui} ui */
function verdictText({ store: { inquiry }, t, language }) {
  const { report, error, isRunning, output } = inquiry;
  if (!report) return isRunning ? t("solving") : error && errorText(error, language);
  if (report.isRight) return t("isRight");
  if (report.isBeyondBfs && output === "timeout") return t("beyondBfs");
  if (report.trials.some((trial) => trial.isSuspect)) return t("suspects");
  return t(report.trials.some(isLikely) ? "guesses" : "noSuspect");
}

/** @param {Ui} ui */
export function diagnosisView(ui) {
  const { store, t } = ui;
  const { inquiry } = store;
  const output = h("textarea", { rows: 1, spellcheck: "false", autocapitalize: "off" });
  const explain = () => inquiry.ask(output.value);
  output.onkeydown = (event) => {
    const isOneLine = !store.result?.output.includes("\n");
    if (event.key !== "Enter" || !isOneLine || event.isComposing) return;
    event.preventDefault();
    explain();
  };
  return [
    field(() => t("yourOutput"), output),
    h(
      "div",
      "row",
      button(() => t("explain"), explain),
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
    h("p", { role: "status" }, () => verdictText(ui)),
    keyed(
      h("div", "stack tight"),
      () => [inquiry.report],
      () => (inquiry.report ? reportView(ui, inquiry.report) : []),
    ),
  ];
}
