// The first layers of a puzzle's search, as a tree.

import { afterStep, compareTimes } from "../../../core/time.js";
import { h, keyed } from "../../../ui/dom.js";
import { puzzleRun, tilesAfter, tilesText } from "./frame.js";

/** @import { Branch } from "../../../../build/core.js" */
/** @import { Ui } from "../../../ui/ui.js" */

const TREE_LAYERS = 3;

/** @param {Ui} ui */
function rootItem({ store, t }) {
  const { playhead } = store;
  const run = puzzleRun(store);
  const branches = run.branches(TREE_LAYERS);
  const isSolved = (run.solution?.answer ?? -1) >= 0;
  /**
   * @param {Pick<Branch, "node" | "time">} branch
   * @param {ArrayLike<number>} tiles
   * @param {number} depth
   * @returns {HTMLElement}
   */
  const item = ({ node, time }, tiles, depth) => {
    const isPruned = node === undefined;
    const isOnPath =
      isSolved && !isPruned && tilesAfter(run, depth).every((tile, cell) => tile === tiles[cell]);
    const children = branches
      .filter(({ from }) => from === node)
      .map((child) => item(child, child.entry.tiles, depth + 1));
    const props = {
      class: "mini",
      title: isPruned ? t("pruned") : isOnPath && t("solution"),
      "data-later": () => !playhead.isOnSolution && compareTimes(time, playhead.time) > 0,
    };
    const board = h(
      isPruned ? "s" : isOnPath ? "mark" : "span",
      props,
      tilesText(tiles, run.problem.cols),
    );
    return h("li", {}, board, children.length > 0 && h("ul", {}, ...children));
  };
  return item({ node: 0, time: afterStep(0) }, run.problem.tiles, 0);
}

/** @param {Ui} ui */
export function tree(ui) {
  return keyed(
    h("ul", { class: "tree", tabindex: 0, "aria-label": ui.t.live("treePanel") }),
    () => [puzzleRun(ui.store).problem, puzzleRun(ui.store).extent, ui.language],
    () => [rootItem(ui)],
  );
}
