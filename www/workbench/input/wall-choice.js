// Where either of two symbols could be the wall: both boards, to choose from.

import { CellCode } from "../../core/constants.js";
import { tryCore } from "../../core/instance.js";
import { readDescribed } from "../../core/reader.js";
import { describe } from "../../state/choice.js";
import { h, keyed } from "../../ui/dom.js";

/** @import { Described, Problem } from "../../../build/core.js" */
/** @import { Palette } from "../../ui/draw/palette.js" */
/** @import { WorkbenchUi } from "../../ui/ui.js" */

/** A larger board shows its top left corner. */
const MAX_SIDE = 60;

/** A pixel a cell. @param {Problem} maze @param {Palette} palette */
function thumbnail(maze, palette) {
  if (maze.kind !== "maze") return undefined;
  const [width, height] = [Math.min(maze.cols, MAX_SIDE), Math.min(maze.rows, MAX_SIDE)];
  const canvas = h("canvas", { width, height });
  const context = canvas.getContext("2d");
  for (let at = 0; context && at < width * height; at++) {
    const [row, col] = [Math.floor(at / width), at % width];
    const cell = row * maze.cols + col;
    const end = cell === maze.start ? "start" : cell === maze.goal ? "goal" : undefined;
    context.fillStyle = palette[end ?? (maze.cells[cell] === CellCode.Wall ? "wall" : "open")];
    context.fillRect(col, row, 1, 1);
  }
  return canvas;
}

/** @param {WorkbenchUi} ui */
export function wallChoice(ui) {
  const { document } = ui.store;
  const symbols = () => {
    const detail = document.draft?.error.detail;
    return detail?.id === "ambiguous" && !ui.isReadonly ? [detail.one, detail.other] : [];
  };
  const option = (/** @type {string} */ symbol) => {
    /** @type {Described} */
    const described = { symbols: [{ symbol, role: "wall" }], count: "moves" };
    const reading = tryCore(() => readDescribed(document.inputText, described)).value;
    return h(
      "button",
      { type: "button", onclick: () => describe(document, described) },
      reading && thumbnail(reading.scene.cases[0], ui.palette),
      () => ui.t("isWall", { symbol }),
    );
  };
  const choice = h("div", { class: "row wall-choice", hidden: () => symbols().length === 0 });
  return keyed(
    choice,
    () => [document.draft?.error, ui.palette],
    () => symbols().map(option),
  );
}
