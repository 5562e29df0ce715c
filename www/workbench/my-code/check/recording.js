// A recorded program as something that runs beside the right search: its replay, and its words.

import { END } from "../../../core/time.js";
import { entryOf, ProgramReplay } from "./replay.js";

/** @import { Following } from "../../../../build/checker.js" */
/** @import { Time } from "../../../../build/core.js" */
/** @import { Recording, SearchRun } from "../../../state/search-run.js" */
/** @import { Tab } from "./index.js" */
/** @import { Operation } from "./replay.js" */
/** @import { RecordedRun } from "./trial.js" */

/** @implements {Recording} */
export class ProgramRecording {
  #tab;
  #recorded;
  #fault;
  #main;

  /** @param {Tab} tab @param {RecordedRun} recorded @param {Following} following @param {SearchRun} main solved */
  constructor(tab, recorded, following, main) {
    const { outline } = main;
    this.#tab = tab;
    this.#recorded = recorded;
    this.#fault = following.fault;
    this.#main = main;
    const highest = following.steps.reduce((most, { cell }) => Math.max(most, cell), 0);
    /** @readonly */
    this.replay = new ProgramReplay(following, recorded.events, {
      size: Math.max(highest + 1, main.marks(END)?.[0].length ?? 0),
      arrivals: main.hazardArrivals,
    });
    /** What else its entries carry is not known, so it has one plane. @readonly @type {SearchRun["outline"]} */
    this.outline = {
      ...outline,
      algorithm: "bfs",
      frontier: this.replay.isStack ? "stack" : "queue",
      board: "planes" in outline.board ? { ...outline.board, planes: 1 } : outline.board,
    };
  }

  get name() {
    return this.#tab.t("myCode");
  }

  get outcome() {
    const { t, brief } = this.#tab;
    const { ending, isCut } = this.#recorded;
    if (isCut || ending.kind === "timedOut") return t("recordingCut");
    if ("message" in ending) return brief(ending.message);
    const output = "output" in ending ? ending.output.trim() : "";
    return output ? t("gives", { output: brief(output) }) : t("givesNothing");
  }

  /** Why no right BFS takes the first wrong step; none if there is no such step. */
  get faultSentence() {
    const { faulty } = this.replay;
    if (!this.#fault) return undefined;
    const { reason, cell } = this.#fault;
    const name = faulty && this.#name(faulty);
    const other = cell < 0 ? name : this.#name({ cell, label: 0, row: 0, col: 0 });
    return this.#tab.t(`fault.${reason}`, { line: faulty?.line, name, other });
  }

  /** Whether the first wrong step has just been taken. @param {Time} time */
  isAtFault(time) {
    const { faulty, faultTime } = this.replay;
    if (!faultTime) return false;
    if (!faulty) return time.step >= faultTime.step;
    const step = this.replay.stepAt(time);
    return time.part > 0 ? step.at(-1) === faulty : step.includes(faulty);
  }

  /** @param {Time} time */
  sentence(time) {
    const { t } = this.#tab;
    if (this.isAtFault(time)) return this.faultSentence ?? "";
    const step = this.replay.stepAt(time);
    const [first, last] = [step[0], step.at(-1)];
    if (!last) return "";
    if (time.part > 0 || (first.isPush && step.length === 1))
      return t(last.isPush ? "pushes" : "pops", { line: last.line, name: this.#name(last) });
    if (first.isPush) return t("seeds", { line: last.line, n: step.length });
    return t("turn", { line: first.line, name: this.#name(first), n: step.length - 1 });
  }

  /** @param {Pick<Operation, "cell" | "label" | "row" | "col">} operation */
  #name(operation) {
    const { ui, t } = this.#tab;
    const { cell, row, col } = operation;
    if (cell < 0) return t("outside", { row: row + ui.origin, col: col + ui.origin });
    const run = ui.store.searches.runs[1] ?? this.#main;
    return run.kind.words.state(ui, run, entryOf(operation));
  }
}
