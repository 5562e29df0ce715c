// The buttons that belong to the board.

import { button, icon, iconButton, segments } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { divergenceView } from "./divergence.js";
import { perKind } from "./per-kind.js";

/** @import { Ui } from "../ui/ui.js" */
/** @import { Stage } from "./stage.js" */

/** A board that would grow by less than this has no zoom buttons. */
const MIN_USEFUL_ZOOM = 3;

/** Whether the timeline plays the solution or the search. @param {Ui} ui */
function timelineChoice(ui) {
  const { store, t } = ui;
  const { playhead } = store;
  const choice = segments(() => t("shows"), {
    options: [
      [true, () => t("solution")],
      [false, () => t("search")],
    ],
    value: () => playhead.isOnSolution,
    choose(isOnSolution) {
      if (isOnSolution) playhead.showSolution();
      else playhead.showSearch();
      playhead.goTo(0);
    },
  });
  const hasBoth = () => store.kind.solution && store.document.outline.traced;
  return h("div", { hidden: () => !hasBoth() || !ui.isFull }, choice);
}

/** @param {Ui} ui */
function comparisonButtons(ui) {
  const { t } = ui;
  const { searches } = ui.store;
  const stop = () => searches.compareWith(undefined);
  return [
    divergenceView(ui),
    button(() => t("stopComparing"), stop, { hidden: () => searches.runs.length === 1 }),
  ];
}

/** @param {Ui} ui @param {Stage} stage */
function drawToggle(ui, stage) {
  const toggle = button(icon("draw"), () => ui.isDrawing.set(!ui.isDrawing.get()), {
    class: "draw",
    "aria-pressed": ui.isDrawing.get,
    hidden: () => !stage.controller.press || ui.isReadonly,
  });
  toggle.append(h("span", {}, () => ui.t("draw")));
  return toggle;
}

/** @param {Ui} ui @param {Stage} stage */
function zoomButtons(ui, stage) {
  const isWhole = () => ui.store.view.camera.zoom === 1;
  const factors = /** @type {const} */ ([
    ["fit", 0],
    ["zoomOut", 0.5],
    ["zoomIn", 2],
  ]);
  return factors.map(([name, factor]) =>
    iconButton(
      name,
      () => ui.t(name),
      () => stage.moveCamera({ factor }),
      {
        hidden: () => !ui.isFull || (isWhole() && (factor < 1 || stage.maxZoom < MIN_USEFUL_ZOOM)),
      },
    ),
  );
}

/** @param {Ui} ui */
function historyButtons(ui) {
  const { document } = ui.store;
  const hasHistory = () => document.canTravel("undo") || document.canTravel("redo");
  return /** @type {const} */ (["undo", "redo"]).map((direction) =>
    iconButton(
      direction,
      () => ui.t(direction),
      () => document.travel(direction),
      {
        class: "icon quiet",
        hidden: () => !ui.isFull || ui.isReadonly || !hasHistory(),
        "aria-disabled": () => !document.canTravel(direction),
      },
    ),
  );
}

/** @param {Ui} ui @param {() => void} reset */
function embedButtons(ui, reset) {
  const { isExpanded, t } = ui;
  const hidden = () => ui.controls === "full";
  const expand = iconButton(
    () => (isExpanded.get() ? "collapse" : "expand"),
    () => t("expand"),
    () => isExpanded.set(!isExpanded.get()),
    {
      hidden,
      "aria-expanded": isExpanded.get,
      title: () => t(isExpanded.get() ? "collapse" : "expand"),
    },
  );
  return [iconButton("reset", () => t("reset"), reset, { hidden }), expand];
}

/** @param {Ui} ui @param {Stage} stage @param {() => void} reset goes back to the embed's own board */
export function boardButtons(ui, stage, reset) {
  const own = h("div", { class: "contents", hidden: () => ui.isReadonly || !ui.isFull });
  return h(
    "div",
    { class: "row tools", hidden: () => !ui.hasButtons },
    timelineChoice(ui),
    perKind(ui, own, (kind) => kind.buttons?.(ui)),
    h("div", { class: "contents", hidden: () => !ui.isFull }, ...comparisonButtons(ui)),
    drawToggle(ui, stage),
    ...zoomButtons(ui, stage),
    ...historyButtons(ui),
    ...embedButtons(ui, reset),
  );
}

/** A figure has no buttons, except a way back once its board has been edited. @param {Ui} ui @param {() => void} reset */
export function floatingReset(ui, reset) {
  const hidden = () => !ui.isFigure || ui.store.document.problem === ui.givenProblem.get();
  return iconButton("reset", () => ui.t("reset"), reset, { class: "icon floating", hidden });
}
