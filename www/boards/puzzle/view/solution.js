// A puzzle's solution on the timeline.

import { button, centreIn } from "../../../ui/controls.js";
import { h, keyed, onRefresh } from "../../../ui/dom.js";
import { puzzleRun, tilesAfter, tilesText } from "./frame.js";

/** @import { Ui } from "../../../ui/ui.js" */
/** @import { PuzzleRun } from "./frame.js" */

/** A depth-first solution has tens of thousands of boards, so they are listed a page at a time. */
const STRIP_PAGE = 100;

/** @param {PuzzleRun} run */
const length = ({ solution }) => Math.max(0, (solution?.path.length ?? 0) - 1);

/** @param {Ui} ui */
function sentence({ store, t }) {
  const run = puzzleRun(store);
  if (!run.solution) return undefined;
  const { path } = run.solution;
  const n = Math.min(store.playhead.position, length(run));
  const left = length(run) - n;
  const tiles = tilesAfter(run, n);
  if (store.view.showsHint && left) return t("bestMove", { tile: tiles[path[n + 1]] });
  if (n) return t("solutionMove", { n, tile: tiles[path[n - 1]], left });
  return left ? undefined : "";
}

/** @param {Ui} ui */
function strip({ store, t }) {
  const { playhead } = store;
  /** @param {number} moves */
  const board = (moves) => {
    const run = puzzleRun(store);
    return button(tilesText(tilesAfter(run, moves), run.problem.cols), () => playhead.goTo(moves), {
      class: "mini",
      title: () => t("afterMoves", { n: moves }),
      "aria-current": () => playhead.position === moves,
    });
  };
  const solution = () => puzzleRun(store).solution;
  const first = () => playhead.position - (playhead.position % STRIP_PAGE);
  const page = () => solution()?.path.subarray(first(), first() + STRIP_PAGE) ?? [];
  const props = { class: "strip", role: "group", "aria-label": t.live("solution") };
  const row = h("div", {
    ...props,
    hidden: () => solution()?.answer === -1,
    "--lines": () => puzzleRun(store).problem.rows,
  });
  keyed(
    row,
    () => [solution(), first()],
    () => Array.from(page(), (_, index) => board(first() + index)),
  );
  let shown = 0;
  return onRefresh(row, () => {
    const current = row.children[playhead.position - first()];
    if (shown === playhead.position || !(current instanceof HTMLElement)) return;
    shown = playhead.position;
    centreIn(row, current);
  });
}

export const SOLUTION = { length, sentence, strip };
