// The words for a search and its answer that are the same for every kind of board.

import { advice } from "../state/catalogue.js";

/** @import { Words } from "../kinds/kind.js" */
/** @import { SearchRun } from "../state/search-run.js" */
/** @import { Ui } from "../ui/ui.js" */

const BRIEF_LENGTH = 60;

/** The algorithm's name, or the mistake's. @param {Pick<Ui, "t" | "language">} ui @param {SearchRun} run */
export function runName({ t, language }, { mistake, outline }) {
  return mistake ? advice(mistake).title[language] : t(`algorithm.${outline.algorithm}`);
}

/** What a search that is not exact may miss. @param {SearchRun} run */
export const caveatOf = ({ outline }) => (outline.count === "cost" ? "maybeDearer" : "maybeLonger");

/** The answer with its unit. @param {Words} words @param {SearchRun} run */
export function answerText(words, run) {
  const { t } = words;
  if (run.solution) {
    const n = run.solution.answer;
    const usual = n < 0 ? t("noPath") : t(`answer.${run.outline.count}`, { n, moves: n - 1 });
    return run.kind.words.answer?.(words, run, n) ?? usual;
  }
  if (run.error) return t("stopped");
  return t(run.status === "cancelled" ? "cancelled" : "solving");
}

/** @param {Words} words @param {SearchRun} run */
export function rulesText(words, run) {
  const parts = [words.t(`rule.${run.outline.count}`), ...run.kind.words.rules(words, run)];
  return words.t("rulesUsed", { id: run.problem.rules, parts: parts.join(", ") });
}

/** The first lines of a judge's output, on one line. @param {string} output */
export function brief(output) {
  const start = output.slice(0, BRIEF_LENGTH).replaceAll("\n", " / ");
  return output.length > BRIEF_LENGTH ? `${start}…` : start;
}
