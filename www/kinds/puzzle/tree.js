// A puzzle's search as a whole: its first layers, their sizes, and the board as a key.

import { afterStep, compareTimes } from "../../engine/time.js";
import { h, keyed } from "../../ui/dom.js";
import { fill } from "../../ui/strings/index.js";
import { MAX_KEY_CELLS, puzzleRun, tilesAfter, tilesText } from "./tiles.js";
import { shownTiles } from "./view.js";

/** @import { Branch } from "../../../build/core.js" */
/** @import { Ui } from "../../ui/ui.js" */

const TREE_LAYERS = 3;
const INVERSIONS_SHOWN = 40;
/** A depth-first search has thousands of layers. */
const MAX_BARS = 100;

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
function figure(ui) {
  return keyed(
    h("ul", { class: "tree", tabindex: 0, "aria-label": () => ui.t("treePanel") }),
    () => [puzzleRun(ui.store).problem, puzzleRun(ui.store).extent, ui.language],
    () => [rootItem(ui)],
  );
}

/** A bar for each layer of the search, or for each round of IDA*. @param {Ui} ui */
function chart({ store, t }) {
  const { playhead } = store;
  const run = () => puzzleRun(store);
  const title = () => t(run().outline.traced ? "layers" : "rounds");
  const currentLayer = () =>
    playhead.isOnSolution ? undefined : run().moment(playhead.time)?.current?.label;
  const bars = () => {
    const sizes = run().layerSizes()?.subarray(0, MAX_BARS);
    const rows = sizes ? [...sizes.entries()] : (run().progress?.rounds ?? []);
    const most = Math.max(1, ...rows.map(([, n]) => n));
    return rows.map(([label, n]) => {
      const props = { "--share": n / most, "aria-current": () => currentLayer() === label };
      return h("li", props, h("span", {}, label), h("i"), h("span", {}, fill("{n}", { n })));
    });
  };
  return h(
    "div",
    { class: "stack tight", hidden: () => !run().progress },
    h("p", "note", title),
    keyed(
      h("ol", { class: "bars", tabindex: 0, "aria-label": title }),
      () => [run().progress, run().extent],
      bars,
    ),
  );
}

/** @param {Ui} ui */
function details(ui) {
  const { store, t } = ui;
  const board = () => puzzleRun(store).outline.board;
  const inversions = () => {
    const pairs = board().inversions.map((pair) => `(${pair})`);
    if (pairs.length > INVERSIONS_SHOWN) pairs.splice(INVERSIONS_SHOWN, Infinity, "…");
    return t("inversions", { pairs: pairs.join(" ") });
  };
  const keyNote = () => {
    const tiles = shownTiles(store);
    const key = String(Number(tiles.join("")));
    return `${t("boardKey", { key })} ${t("leadingZero", { n: tiles.length })}`;
  };
  return [
    h("p", { hidden: () => board().isSolvable }, inversions),
    h(
      "div",
      { class: "stack tight", hidden: () => !puzzleRun(store).extent },
      h("p", "note", () => t("treeNote")),
      figure(ui),
    ),
    chart(ui),
    h("p", { hidden: () => puzzleRun(store).problem.tiles.length > MAX_KEY_CELLS }, keyNote),
  ];
}

export const TREE = { figure, details };
