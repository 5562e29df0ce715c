// Other searches on the same board, alone or beside the first.

import { laneName } from "../boards.js";
import { field, panel, select } from "../controls.js";
import { h, keyed } from "../dom.js";
import { fill } from "../strings/index.js";

/** @import { Algorithm } from "../../../build/core.js" */
/** @import { Lane } from "../../state/lane.js" */
/** @import { Ui } from "../app.js" */

/** @param {Ui} ui @param {Lane} lane */
function figures(ui, lane) {
  const number = (/** @type {() => number | undefined} */ read) =>
    h("td", {}, () => fill("{n}", { n: read() ?? "–" }));
  const caveat = h("small", { hidden: () => lane.solution?.optimal !== false }, () =>
    ui.t("maybeLonger"),
  );
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, () => laneName(ui, lane), caveat),
    number(() => lane.solution?.answer),
    number(() => lane.progress?.expanded),
    number(() => lane.extent?.peakFrontier),
  );
}

/** @param {Ui} ui */
export function comparePanel(ui) {
  const { store, t } = ui;
  /** @returns {[Algorithm | "", string][]} */
  const algorithms = () => store.outline.algorithms.map((name) => [name, t(`algorithm.${name}`)]);
  const moveSets = () => store.outline.maze?.moveSets ?? [];
  const columns = /** @type {const} */ (["algorithm", "answer", "expandedStates", "peakFrontier"]);
  return panel(
    "compare",
    () => t("comparePanel"),
    h(
      "div",
      "row",
      field(
        () => t("algorithm"),
        select(
          algorithms,
          () => store.outline.algorithm,
          (algorithm) => store.edit({ algorithm: algorithm || undefined, step: undefined }),
        ),
      ),
      field(
        () => t("beside"),
        select(
          () => [["", t("nothing")], ...algorithms()],
          () => store.rival?.algorithm ?? "",
          (algorithm) => store.compareWith(algorithm ? { algorithm } : undefined),
        ),
      ),
      field(
        () => t("moveSet"),
        select(
          () => moveSets().map((moves) => [moves, t(`moves.${moves}`)]),
          () => store.scene.moves,
          (moves) => store.edit({ moves }),
        ),
        { hidden: () => moveSets().length < 2 },
      ),
    ),
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h("tr", {}, ...columns.map((name) => h("th", { scope: "col" }, () => t(name)))),
      ),
      keyed(
        h("tbody"),
        () => store.lanes,
        () => store.lanes.map((lane) => figures(ui, lane)),
      ),
    ),
  );
}
