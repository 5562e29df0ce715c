// Names for a line's positions, and sentences about its rules and its moves.

import { labelText } from "../../../ui/draw/canvas.js";
import { capitalised } from "../../../ui/strings/fill.js";
import { chainText } from "../../chain.js";
import { lineRun, moveName, targetOf } from "./frame.js";

/** @import { Ui } from "../../../ui/ui.js" */
/** @import { KindWords, Place, Words } from "../../kind.js" */
/** @import { Line, LineOutline } from "./frame.js" */

const CHAIN_SHOWN = 6;

/** @param {Words} words @param {Line} line @param {number} position */
const positionName = ({ t }, { lift }, position) =>
  t(lift ? "floor" : "line.position", { n: String(position).replace("-", "−") });

/** A position, its distance, and its parents back to the start. @param {Ui} ui @param {Place} place */
function describePlace(ui, place) {
  const { t, store } = ui;
  const run = lineRun(store);
  const { time } = store.playhead;
  const { cell } = place;
  const { start, goal } = run.problem;
  const cells = run.chain(time, place)?.cells;
  let state = cells && t("unreached");
  if (cells?.length) {
    const n = labelText(run.marks(time)?.[1][cell] ?? 0);
    state = t("reached", { n, chain: chainText(cells, CHAIN_SHOWN, String) });
  }
  const role = (cell === start && t("glyph.start")) || (cell === goal && t("glyph.goal")) || "";
  const facts = [positionName(ui, run.problem, cell), role.toLowerCase(), state];
  return capitalised(facts.filter(Boolean).join(", "));
}

/** @type {KindWords<Line, LineOutline>} */
export const WORDS = {
  hint: () => "line.hint",
  size: ({ start, goal }) => `${start} → ${goal}`,
  label: ({ t }, { start, goal }) => t("line.label", { start, goal }),
  place: describePlace,
  state: (words, { problem }, { cell }) => positionName(words, problem, cell),
  chip: (_words, _run, { cell }) => ({ text: String(cell), place: { cell } }),

  answer({ t }, { outline, solution }, n) {
    if (!outline.board.countsWays || !solution?.optimal) return undefined;
    return t("line.ways", { n, ways: Number(solution.output.split("\n")[1]) });
  },

  rules({ t }, { problem, outline }) {
    const { lift } = problem;
    if (lift) return [t("rule.lift", { ...lift })];
    return [
      t(outline.costs === "unit" ? "rule.double" : "rule.freeDouble"),
      ...(outline.board.countsWays ? [t("rule.ways")] : []),
      ...(outline.board.listsPath ? [t("rule.positions")] : []),
    ];
  },

  blockedMove(words, { problem, outline }, { phase, current }) {
    if (phase.kind !== "checked" || !current) return "";
    const { moves, lowest, highest } = outline.board;
    const target = targetOf(moves[phase.move], current.cell);
    const values = {
      move: `${current.cell} ${moveName(moves[phase.move]).replace(/^./, "$& ")}`,
      name: positionName(words, problem, target),
      highest: String(highest),
    };
    if (problem.lift) return words.t("line.noFloor", values);
    return words.t(target < lowest ? "line.belowZero" : "line.tooFar", values);
  },
};
