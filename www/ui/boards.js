// The board, or two side by side, with the legend and the buttons that belong to it.

import { shuffle } from "../../build/core.js";
import { MISTAKES } from "../lessons/mistakes.js";
import { EXIT, FIRST_DOOR, FIRST_KEY, HAZARD, LEVER, WALL } from "../state/cells.js";
import { button, icon, iconButton, segments } from "./controls.js";
import { h, keyed } from "./dom.js";
import { stepSentence } from "./narration.js";
import { swatch } from "./theme.js";
import { answerText, brief, frontierName } from "./words.js";

/** @import { GlyphName } from "../draw/glyphs.js" */
/** @import { Lane } from "../state/lane.js" */
/** @import { Ui } from "./app.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Key } from "./strings/index.js" */

/** Boards with a longer side than this can be zoomed. */
const ROOMY_SIDE = 14;

/** @param {Ui} ui @param {Lane} lane */
export function laneName({ t, language }, { mistake, outline }) {
  return mistake ? MISTAKES[mistake].title[language] : t(`algorithm.${outline.algorithm}`);
}

/** @param {Ui} ui @param {Stage} stage */
function laneView(ui, stage) {
  const { store, t } = ui;
  const isAlone = () => store.lanes.length === 1;
  const outcome = () => {
    const { lane } = stage;
    if (lane.mistake && lane.solution) return t("prints", { output: brief(lane.solution.output) });
    return answerText(t, lane) + (lane.solution?.optimal === false ? ` (${t("maybeLonger")})` : "");
  };
  const sentence = () =>
    store.playhead.tick === Infinity ? "" : stepSentence(t, stage.lane, store.playhead.tick);
  return h(
    "div",
    "lane",
    h(
      "p",
      { class: "caption", hidden: isAlone },
      h("b", {}, () => laneName(ui, stage.lane)),
      h("span", {}, outcome),
    ),
    stage.element,
    h(
      "p",
      {
        class: "sentence",
        hidden: isAlone,
        "aria-live": () => (store.playhead.isPlaying ? "off" : "polite"),
      },
      sentence,
    ),
  );
}

/** @param {Ui} ui @param {Stage[]} stages */
export function lanesView(ui, stages) {
  const [own, rival] = stages.map((stage) => laneView(ui, stage));
  return keyed(
    h("div", "lanes"),
    () => [ui.store.lanes.length],
    () => [own, ui.store.lanes.length > 1 && rival],
  );
}

/** @param {Ui} ui @returns {GlyphName[]} */
function legendOf({ store: { outline, scene, lanes } }) {
  const has = (/** @type {number} */ cell) => outline.maze?.brushes.includes(cell);
  const names = /** @type {const} */ ([
    outline.count !== "regions" && "start",
    (scene.goal !== undefined || has(EXIT)) && "goal",
    has(WALL) && "wall",
    (outline.maze?.mechanics.carry === "breaks" || outline.count === "walls") && "broken",
    lanes.some((lane) => lane.outline.algorithm === "bidirectional") && "backward",
    has(HAZARD) && "hazard",
    has(LEVER) && "lever",
    has(FIRST_KEY) && "key",
    has(FIRST_DOOR) && "door",
    outline.maze?.mechanics.goal !== "everywhere" && "path",
    ...(outline.traced ? /** @type {const} */ (["visited", "frontier", "current", "tried"]) : []),
  ]);
  return names.flatMap((name) => name || []);
}

/** @param {Ui} ui */
export function legendView(ui) {
  const { store, t } = ui;
  const item = (/** @type {GlyphName} */ name) =>
    h("li", {}, swatch(ui, name), () =>
      t(/** @type {Key} */ (`glyph.${name}`), { frontier: frontierName(t, store.lanes[0]) }),
    );
  return keyed(
    h("ul", {
      class: "legend",
      "aria-label": () => t("legend"),
      hidden: () => ui.controls === "none",
    }),
    () => (store.outline.maze ? legendOf(ui) : []),
    () => (store.outline.maze ? legendOf(ui).map(item) : [h("li", {}, () => t("tileLegend"))]),
  );
}

/** @param {Ui} ui @param {Stage} stage */
export function boardTools(ui, stage) {
  const { store, t } = ui;
  const { playhead } = store;
  const isMaze = () => Boolean(store.outline.maze);
  const isFixed = () =>
    !isMaze() ||
    (Math.max(store.scene.rows, store.scene.cols) <= ROOMY_SIDE && store.scene.floors === 1) ||
    !ui.isFull;
  const isWhole = () => store.camera.zoom === 1;
  const cannotPlay = () => isMaze() || ui.isReadonly || !ui.isFull;
  /** @param {"undo" | "redo"} direction @param {"past" | "future"} entries */
  const travel = (direction, entries) =>
    iconButton(
      direction,
      () => t(direction),
      () => store.travel(direction),
      {
        hidden: () => !ui.isFull || ui.isReadonly,
        "aria-disabled": () => store.history[entries].length === 0,
      },
    );
  const draw = button(icon("draw"), () => ui.set({ isDrawing: !ui.isDrawing }), {
    class: "draw",
    "aria-pressed": () => ui.isDrawing,
    hidden: () => !isMaze() || ui.isReadonly || ui.host.dataset.page === "full",
  });
  draw.append(h("span", {}, () => t("draw")));
  const hint = () => {
    playhead.pause();
    store.showsHint = true;
    playhead.showsSearch = false;
  };
  const shows = segments(
    () => t("shows"),
    [
      [false, () => t("solution")],
      [true, () => t("search")],
    ],
    () => !playhead.isOnSolution,
    (showsSearch) => {
      playhead.showsSearch = showsSearch;
      playhead.goTo(0);
      if (showsSearch) ui.reveal("steps");
    },
  );
  const parting = () => {
    const [own, rival] = store.lanes;
    playhead.goToTick((rival.replay && own.replay?.parting(rival.replay)) ?? Infinity);
  };
  return h(
    "div",
    { class: "row tools", hidden: () => ui.controls === "none" },
    h("div", { hidden: () => isMaze() || !store.outline.traced || !ui.isFull }, shows),
    button(
      () => t("shuffle"),
      () => store.edit({ ...shuffle(store.scene, store.scene.cells.length <= 9) }),
      { hidden: cannotPlay },
    ),
    button(() => t("hint"), hint, { hidden: cannotPlay }),
    button(() => t("parting"), parting, { hidden: () => !store.lanes[1]?.replay }),
    button(
      () => t("stopComparing"),
      () => store.compareWith(undefined),
      { hidden: () => !store.rival },
    ),
    draw,
    iconButton(
      "zoomIn",
      () => t("zoomIn"),
      () => stage.moveCamera(2),
      { hidden: isFixed },
    ),
    iconButton(
      "zoomOut",
      () => t("zoomOut"),
      () => stage.moveCamera(0.5),
      { hidden: isFixed, "aria-disabled": isWhole },
    ),
    iconButton(
      "fit",
      () => t("fit"),
      () => stage.moveCamera(0),
      { hidden: isFixed, "aria-disabled": isWhole },
    ),
    travel("undo", "past"),
    travel("redo", "future"),
    iconButton("reset", () => t("reset"), ui.reset, { hidden: () => ui.controls === "full" }),
    keyed(
      h("button", {
        type: "button",
        class: "icon",
        onclick: () => ui.set({ isExpanded: !ui.isExpanded }),
        hidden: () => ui.controls === "full",
        "aria-expanded": () => ui.isExpanded,
        "aria-label": () => t("expand"),
        title: () => t(ui.isExpanded ? "collapse" : "expand"),
      }),
      () => [ui.isExpanded],
      () => [icon(ui.isExpanded ? "collapse" : "expand")],
    ),
  );
}
