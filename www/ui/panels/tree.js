// A puzzle's search as a whole: its first layers, their sizes, and the board as a key.

import { shownTiles, tilesAfter } from "../../state/tiles.js";
import { panel } from "../controls.js";
import { h, keyed } from "../dom.js";
import { fill } from "../strings/index.js";
import { tilesText } from "../words.js";

/** @import { Branch } from "../../../build/core.js" */
/** @import { Ui } from "../app.js" */

const TREE_LAYERS = 3;
const INVERSIONS_SHOWN = 40;
/** Past this many cells a tile needs two digits, and the board is no longer one integer. */
const MAX_KEY_CELLS = 10;

/** @param {Ui} ui */
function treeOf({ store, t }) {
  const {
    lanes: [lane],
    playhead,
    scene,
  } = store;
  const branches = lane.replay?.branches(TREE_LAYERS) ?? [];
  const isSolved = (lane.solution?.answer ?? -1) >= 0;
  /**
   * @param {Pick<Branch, "node" | "tick">} branch
   * @param {ArrayLike<number>} tiles
   * @param {number} depth
   * @returns {HTMLElement}
   */
  const twig = ({ node, tick }, tiles, depth) => {
    const isPruned = node === undefined;
    const isOnPath =
      isSolved && !isPruned && tilesAfter(lane, depth).every((tile, cell) => tile === tiles[cell]);
    const children = branches
      .filter(({ from }) => from === node)
      .map((child) => twig(child, child.entry.tiles, depth + 1));
    const board = h(
      isPruned ? "s" : isOnPath ? "mark" : "span",
      {
        class: "mini",
        title: isPruned ? t("pruned") : isOnPath && t("solution"),
        "data-later": () => !playhead.isOnSolution && tick > playhead.tick,
      },
      tilesText(tiles, scene.cols),
    );
    return h("li", {}, board, children.length > 0 && h("ul", {}, ...children));
  };
  return twig({ node: 0, tick: 0 }, scene.cells, 0);
}

/** @param {[number, number][]} rows a label and a count each @param {() => number | undefined} current */
function bars(rows, current) {
  const most = Math.max(1, ...rows.map(([, n]) => n));
  return rows.map(([label, n]) =>
    h(
      "li",
      { "--share": n / most, "aria-current": () => current() === label },
      h("span", {}, label),
      h("i"),
      h("span", {}, fill("{n}", { n })),
    ),
  );
}

/** @param {Ui} ui */
export function treePanel(ui) {
  const { store, t } = ui;
  const lane = () => store.lanes[0];
  const tiles = () => shownTiles(store);
  const pairs = () => store.outline.parity?.inversions ?? [];
  const pairsText = () =>
    pairs()
      .slice(0, INVERSIONS_SHOWN)
      .map((pair) => `(${pair})`)
      .join(" ") + (pairs().length > INVERSIONS_SHOWN ? " …" : "");
  const chartTitle = () => t(store.outline.traced ? "layers" : "rounds");
  /** @returns {[number, number][]} */
  const chart = () => {
    const sizes = lane().replay?.layerSizes();
    if (!sizes) return lane().progress?.rounds ?? [];
    // A depth-first search has thousands of layers; the first tell the story.
    return Array.from(sizes.subarray(0, 100), (size, layer) => [layer, size]);
  };
  const layer = () =>
    store.playhead.isOnSolution ? undefined : lane().moment(store.playhead.tick)?.current?.label;
  return panel(
    "tree",
    () => t("treePanel"),
    h("p", { hidden: () => store.outline.parity?.isSolvable }, () =>
      t("inversions", { pairs: pairsText() }),
    ),
    h(
      "div",
      { class: "stack tight", hidden: () => !lane().progress },
      h("p", "note", chartTitle),
      keyed(
        h("ol", { class: "bars", tabindex: 0, "aria-label": chartTitle }),
        () => [lane().progress, lane().replay],
        () => bars(chart(), layer),
      ),
    ),
    h(
      "div",
      { class: "stack tight", hidden: () => !lane().replay },
      h("p", "note", () => t("treeNote")),
      keyed(
        h("ul", { class: "tree", tabindex: 0, "aria-label": () => t("treePanel") }),
        () => [lane().replay, ui.language],
        () => [treeOf(ui)],
      ),
    ),
    h(
      "p",
      { hidden: () => store.scene.cells.length > MAX_KEY_CELLS },
      () => t("boardKey", { key: String(Number(tiles().join(""))) }),
      " ",
      () => t("leadingZero", { n: tiles().length }),
    ),
  );
}
