// Putting a failing input on the board, and the learner's own search beside the right one.

import { afterStep } from "../../../core/time.js";
import { button } from "../../../ui/controls.js";
import { h, keyed } from "../../../ui/dom.js";
import { ProgramRecording } from "./recording.js";

/** @import { Failure, Following, Problem } from "../../../../build/checker.js" */
/** @import { Board } from "../../../state/document.js" */
/** @import { LineMark } from "./editor.js" */
/** @import { Tab } from "./index.js" */
/** @import { RecordedRun } from "./trial.js" */

export class Watch {
  /** The learner's own board, and the failing one that took its place. @type {{ own: Board, shown: Problem[], failure: Failure } | undefined} */
  #swap;
  #last;
  #tab;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    this.#last = tab.ui.signal(
      /** @type {{ source: string, problem: Problem, run: RecordedRun, recording?: ProgramRecording } | undefined} */ (
        undefined
      ),
    );
  }

  /** Only Python is recorded, where states are places and the judge's input holds the whole board. */
  get isPossible() {
    const { ui, session } = this.#tab;
    const { kind, document } = ui.store;
    const isJudgesBoard = document.outline.omissions.length === 0;
    return session.draft.language === "python" && !kind.solution && isJudgesBoard;
  }

  get hasSwapped() {
    return this.#swap?.shown === this.#tab.ui.store.document.scene.cases;
  }

  /** The last recording, while it is about the board that is shown. */
  get current() {
    const last = this.#last.get();
    const { document, searches } = this.#tab.ui.store;
    const isShown =
      last?.problem === document.problem && last.recording === searches.runs[1]?.recording;
    return isShown ? last : undefined;
  }

  /** @returns {LineMark[]} */
  get lineMarks() {
    const { session, ui } = this.#tab;
    const { recording, source } = this.current ?? {};
    if (!recording || source !== session.draft.source) return [];
    const { time } = ui.store.playhead;
    const step = recording.replay.stepAt(time);
    const faulty = recording.isAtFault(time) ? recording.replay.faulty : undefined;
    const line = (faulty ?? step.at(-1))?.line ?? 0;
    /** @type {LineMark[]} */
    const ran = [...new Set(step.map((it) => it.line))].map((it) => ({ line: it, mark: "ran" }));
    return line ? [...ran, { line, mark: faulty ? "wrong" : "current" }] : [];
  }

  /** @param {Failure} failure */
  isShowing(failure) {
    return this.hasSwapped && this.#swap?.failure === failure;
  }

  /** @param {Failure} failure */
  open(failure) {
    if (this.isShowing(failure)) return;
    const { ui, openLink } = this.#tab;
    const { document } = ui.store;
    const own = this.hasSwapped && this.#swap ? this.#swap.own : document.snapshot;
    openLink(document, failure.link ?? "");
    this.#swap = { own, shown: document.scene.cases, failure };
    ui.showBoard();
  }

  stop() {
    if (this.current?.recording) this.#tab.ui.store.searches.compareWith(undefined);
    this.#last.set(undefined);
  }

  goBack() {
    if (this.#swap) this.#tab.ui.store.document.open(this.#swap.own);
  }

  /** Whether the code, as it stands, is known to fail on the case that is shown. */
  get #isWrongHere() {
    const { session, ui } = this.#tab;
    const { source, found } = session.result ?? {};
    const failure = found && "failure" in found ? found.failure : undefined;
    if (!failure || failure.needsEarlierCases || source !== session.draft.source) return false;
    return this.isShowing(failure) && failure.scene.case === ui.store.document.scene.case;
  }

  /** Records the program on the board that is shown, and goes to its first wrong step. */
  async start() {
    const { ui, session, judge } = this.#tab;
    const { document, searches, playhead } = ui.store;
    const [{ problem }, { source }] = [document, session.draft];
    const run = await session.record(problem, judge(), this.#isWrongHere);
    if (!run || problem !== document.problem) return;
    this.stop();
    const { following } = run;
    const recording =
      following && document.outline.traced
        ? new ProgramRecording(this.#tab, run, following, searches.main)
        : undefined;
    this.#last.set({ source, problem, run, recording });
    if (!recording) return;
    searches.showRecording(recording);
    playhead.goToTime(recording.replay.faultTime ?? afterStep(0));
    if (!recording.replay.faultTime && ui.animates) playhead.play();
  }
}

/** @param {Tab} tab @param {Following["layout"]} layout */
function layoutNote({ t }, { isColumnFirst, origin, before, after }) {
  const place = t(isColumnFirst ? "columnFirst" : "rowFirst");
  const form = [before > 0 && "…", place, after > 0 && "…"].filter(Boolean).join(", ");
  return t("entriesRead", { form, origin });
}

/** @param {Tab} tab @param {Watch} watch @param {NonNullable<Watch["current"]>} watched */
function contentOf(tab, watch, { run: { events, following, isCut }, recording }) {
  const { ui, t } = tab;
  const { playhead, document } = ui.store;
  if (!recording || !following) {
    const reason = events.length ? "entriesUnknown" : "noQueue";
    return [h("p", {}, t(document.outline.traced ? reason : "tooBigToWatch"))];
  }
  const { faultTime } = recording.replay;
  const jump = faultTime && button(t("jumpToFault"), () => playhead.goToTime(faultTime));
  const stop = button(t("stopWatching"), () => watch.stop());
  const finding = faultTime
    ? h("p", {}, h("b", {}, t("firstWrongStep")), " ", recording.faultSentence)
    : h("p", {}, t(isCut ? "noFaultSoFar" : "noFault"));
  const { problem } = document;
  const isGrid = "floors" in problem && problem.floors === 1 && !following.layout.isFlat;
  return [
    finding,
    h("div", "row", jump, stop),
    isGrid && h("p", "note", layoutNote(tab, following.layout)),
  ];
}

/** @param {Tab} tab @param {Watch} watch */
export function watchView(tab, watch) {
  const { ui, t } = tab;
  const card = h("section", {
    class: "card verdict stack tight",
    "aria-label": t.live("watching"),
    "data-tone": () => (watch.current?.recording?.replay.faultTime ? "wrong" : "neutral"),
    hidden: () => !watch.current,
  });
  return keyed(
    card,
    () => [watch.current, ui.language],
    () => (watch.current ? contentOf(tab, watch, watch.current) : []),
  );
}
