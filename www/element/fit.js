// In a box that is too low, the board stays large enough to tap, and the parts round it give way.

/** @import { Stage } from "../figure/stage.js" */

/** What the style sheet leaves out or shrinks, in this order. */
const SACRIFICES = ["legend", "rules", "spacing", "foot"];
const TAPPABLE_CELL = 32;
/** A board that keeps this share of its usual height loses too little to matter. */
const ENOUGH = 0.75;
const MAX_USUAL_HEIGHT = 320;

/** @param {Stage} stage */
function isSqueezed({ element, layout, run }) {
  const usual = Math.min(MAX_USUAL_HEIGHT, run.kind.naturalHeight(run, element.clientWidth));
  return element.clientHeight < ENOUGH * usual && layout.cellRect(0, 0).width < TAPPABLE_CELL;
}

/** @param {HTMLElement} root @param {Stage} stage */
export function fit(root, stage) {
  root.dataset.without = "";
  if (stage.ui.isFull || !stage.ui.shows("board")) return;
  for (const part of SACRIFICES) {
    if (!isSqueezed(stage) && root.scrollHeight <= root.clientHeight) return;
    root.dataset.without += ` ${part}`;
  }
}
