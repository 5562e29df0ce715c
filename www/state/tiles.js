// Playing with a puzzle's tiles.

import { slide } from "../../build/core.js";

/** @import { Lane } from "./lane.js" */
/** @import { Store } from "./store.js" */

/** @param {Uint8Array} tiles @param {number} a @param {number} b */
function swap(tiles, a, b) {
  [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  return tiles;
}

/** The board after so many moves of the solution. @param {Lane} lane @param {number} moves */
export function tilesAfter({ scene, solution }, moves) {
  const tiles = scene.cells.slice();
  const path = solution?.path ?? [];
  for (let move = 1; move <= moves && move < path.length; move++)
    swap(tiles, path[move - 1], path[move]);
  return tiles;
}

/** The board that a click acts on: the one that is shown. @param {Store} store */
export function shownTiles({ lanes: [lane], playhead, scene, tool }) {
  if (tool === "target") return scene.target;
  if (playhead.isOnSolution) return tilesAfter(lane, Math.round(playhead.move));
  const current = playhead.tick < lane.lastTick && lane.moment(playhead.tick)?.current;
  return current ? Uint8Array.from(current.tiles) : scene.cells;
}

/** Slides the tile in `cell`, or picks it for a swap, as the tool says. @param {Store} store @param {number} cell */
export function pressTile(store, cell) {
  const { picked, tool } = store;
  const tiles = shownTiles(store);
  if (tool !== "swap" && tool !== "target") {
    const { cells } = slide({ ...store.scene, cells: tiles }, cell);
    if (cells[cell] === tiles[cell]) return;
    store.edit({ cells, step: undefined });
    store.slid = { tiles, at: performance.now() };
  } else if (picked === undefined || picked === cell) {
    store.picked = picked === cell ? undefined : cell;
    store.playhead.pause();
  } else {
    store.edit({
      [tool === "swap" ? "cells" : "target"]: swap(tiles.slice(), picked, cell),
      step: undefined,
    });
  }
}
