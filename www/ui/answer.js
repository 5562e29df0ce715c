// The answer in large type, and the line under it that says what it means.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { errorText } from "./strings/errors.js";
import { answerText, rulesText } from "./words.js";

/** @import { Lane } from "../state/lane.js" */
/** @import { Ui } from "./app.js" */

/** The largest puzzle whose every board BFS can be watched to visit. */
const MAX_EXHAUSTED_CELLS = 9;

/** @param {Ui} ui @param {Lane} lane */
function noteText({ t, language }, lane) {
  const { solution, error, progress, outline } = lane;
  const { parity } = outline;
  if (error) return errorText(error, language);
  if (progress?.building !== undefined && !solution)
    return t("building", { percent: Math.floor(progress.building * 100) });
  if (!solution && progress && !outline.traced)
    return t("progress", { n: progress.generated, bound: progress.lowerBound });
  if (parity && !parity.isSolvable) {
    return t(parity.rows === undefined ? "parity" : "parityRows", {
      n: parity.inversions.length,
      rows: parity.rows,
    });
  }
  const rules = rulesText(t, lane);
  return solution?.optimal === false ? `${t("inexact")} ${rules}` : rules;
}

/** What the reader can do about a search that is running, stopped or hopeless. @param {Ui} ui */
function offerOf({ store }) {
  const { outline, scene, lanes } = store;
  if (lanes.some((lane) => lane.status === "solving" && (lane.progress || !lane.outline.traced)))
    return "cancel";
  if (lanes.some(({ status }) => status === "cancelled")) return "solveAgain";
  if (outline.maze || !outline.traced) return undefined;
  if (lanes[0].error) return "useIdaStar";
  const isHopeless = !outline.parity?.isSolvable && scene.cells.length <= MAX_EXHAUSTED_CELLS;
  return isHopeless && outline.algorithm === "bfs" && !store.isExhaustive ? "exhaust" : undefined;
}

/** @param {Ui} ui */
function offerButton(ui) {
  const { store, t } = ui;
  const actions = {
    cancel: () => store.cancel(),
    solveAgain: () => store.solve(),
    useIdaStar: () => store.edit({ algorithm: "idastar", step: undefined }),
    exhaust: () => {
      store.isExhaustive = true;
      store.solve();
      store.playhead.goToTick(0);
      store.playhead.play();
      ui.reveal("tree");
    },
  };
  const reachable = () =>
    store.scene.cells.reduce((product, _, index) => product * (index + 1), 1) / 2;
  const offer = () => offerOf(ui) ?? "cancel";
  // One button for them all, so that the keyboard keeps its place.
  return button(
    () => t(offer(), { n: offer() === "exhaust" ? reachable() : 0 }),
    () => actions[offer()](),
    { hidden: () => !offerOf(ui) },
  );
}

/** @param {Ui} ui */
export function answerView(ui) {
  const { store, t } = ui;
  return h(
    "div",
    "answer",
    h("p", { class: "number", role: "status" }, () => answerText(t, store.lanes[0])),
    offerButton(ui),
    h("p", "note", () => noteText(ui, store.lanes[0])),
  );
}
