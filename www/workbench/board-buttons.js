// The buttons that the workbench adds under the board.

import { button, iconButton, segments } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { divergenceView } from "./divergence.js";
import { perEditor } from "./editor.js";

/** @import { Stage } from "../figure/stage.js" */
/** @import { WorkbenchUi } from "../ui/ui.js" */

/** A board that would grow by less than this has no zoom buttons. */
const MIN_USEFUL_ZOOM = 3;

/** Whether the timeline plays the solution or the search. @param {WorkbenchUi} ui */
function timelineChoice(ui) {
  const { store, t } = ui;
  const { playhead } = store;
  const choice = segments(t.live("shows"), {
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
  return h("div", { hidden: () => !hasBoth() }, choice);
}

/** @param {WorkbenchUi} ui */
function comparisonButtons(ui) {
  const { t } = ui;
  const { searches } = ui.store;
  const stop = () => searches.compareWith(undefined);
  return [
    divergenceView(ui),
    button(t.live("stopComparing"), stop, { hidden: () => searches.runs.length === 1 }),
  ];
}

/** @param {WorkbenchUi} ui @param {Stage} stage */
export function zoomButtons(ui, stage) {
  const isWhole = () => ui.store.view.camera.zoom === 1;
  const factors = /** @type {const} */ ([
    ["fit", 0],
    ["zoomOut", 0.5],
    ["zoomIn", 2],
  ]);
  return factors.map(([name, factor]) =>
    iconButton(name, ui.t.live(name), () => stage.moveCamera({ factor }), {
      hidden: () => isWhole() && (factor < 1 || stage.maxZoom < MIN_USEFUL_ZOOM),
    }),
  );
}

/** @param {WorkbenchUi} ui */
export function historyButtons(ui) {
  const { document } = ui.store;
  const hasHistory = () => document.canTravel("undo") || document.canTravel("redo");
  return /** @type {const} */ (["undo", "redo"]).map((direction) =>
    iconButton(direction, ui.t.live(direction), () => document.travel(direction), {
      class: "icon quiet",
      hidden: () => ui.isReadonly || !hasHistory(),
      "aria-disabled": () => !document.canTravel(direction),
    }),
  );
}

/** @param {WorkbenchUi} ui */
export function searchButtons(ui) {
  const own = h("div", { class: "contents", hidden: () => ui.isReadonly });
  return [
    timelineChoice(ui),
    perEditor(ui, own, (editor) => editor.buttons?.(ui)),
    ...comparisonButtons(ui),
  ];
}
