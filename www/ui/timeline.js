// Play, step and scrub, and the sentence that says what is happening.

import { tilesAfter } from "../state/tiles.js";
import { button, icon, iconButton } from "./controls.js";
import { h, keyed } from "./dom.js";
import { narration } from "./narration.js";
import { tilesText } from "./words.js";

/** @import { Ui } from "./app.js" */

/** @param {Ui} ui */
export function timelineView(ui) {
  const { store, t } = ui;
  const { playhead } = store;
  const isEmpty = () => playhead.length === 0 && !store.isSolving;
  const playLabel = () => t(playhead.isPlaying ? "pause" : "play");
  /** @param {() => void} action */
  const explore = (action) => () => {
    if (isEmpty()) return;
    store.focus = undefined;
    action();
    if (!playhead.isOnSolution) ui.revealOnce("steps");
  };
  const toggle = explore(() => (playhead.isPlaying ? playhead.pause() : playhead.play()));
  const play = h("button", {
    type: "button",
    class: "icon primary",
    onclick: toggle,
    "aria-label": playLabel,
    title: playLabel,
    "aria-disabled": isEmpty,
  });
  return h(
    "div",
    { class: "timeline", hidden: () => ui.controls === "none" },
    keyed(
      play,
      () => [playhead.isPlaying],
      () => [icon(playhead.isPlaying ? "pause" : "play")],
    ),
    iconButton(
      "back",
      () => t("back"),
      explore(() => playhead.stepBy(-1)),
      { "aria-disabled": isEmpty },
    ),
    iconButton(
      "forward",
      () => t("forward"),
      explore(() => playhead.stepBy(1)),
      { "aria-disabled": isEmpty },
    ),
    h("input", {
      type: "range",
      min: 0,
      max: () => playhead.length,
      value: () => playhead.position,
      "aria-label": () => t("timeline"),
      "aria-valuetext": () => t("stepOf", { n: playhead.position, all: playhead.length }),
      oninput: (event) => {
        store.focus = undefined;
        playhead.goTo(event.target.valueAsNumber);
      },
    }),
    h(
      "span",
      {
        class: "count",
        "aria-hidden": true,
        "--digits": () => 2 * String(playhead.length).length + 1,
      },
      () => `${playhead.position}/${playhead.length}`,
    ),
  );
}

/** @param {Ui} ui */
export function narrationView(ui) {
  // Read out step by step, but not sixty times a second.
  const live = () => (ui.store.playhead.isPlaying ? "off" : "polite");
  return h(
    "p",
    { class: "narration", "aria-live": live, hidden: () => ui.controls === "none" },
    () => narration(ui),
  );
}

/** A depth-first solution has tens of thousands of boards, so they are listed a page at a time. */
const STRIP_PAGE = 100;

/** The boards on a puzzle's solution. @param {Ui} ui */
export function solutionStrip(ui) {
  const { store, t } = ui;
  const { playhead } = store;
  /** @param {number} moves */
  const board = (moves) =>
    button(
      tilesText(tilesAfter(store.lanes[0], moves), store.scene.cols),
      () => playhead.goTo(moves),
      {
        class: "mini",
        title: () => t("afterMoves", { n: moves }),
        "aria-current": () => playhead.position === moves,
      },
    );
  const first = () => playhead.position - (playhead.position % STRIP_PAGE);
  const page = () => store.lanes[0].solution?.path.subarray(first(), first() + STRIP_PAGE) ?? [];
  return keyed(
    h("div", {
      class: "strip",
      role: "group",
      "aria-label": () => t("solution"),
      hidden: () => !playhead.isOnSolution || !ui.isFull,
    }),
    () => [store.lanes[0].solution, first()],
    () => Array.from(page(), (_, index) => board(first() + index)),
  );
}
