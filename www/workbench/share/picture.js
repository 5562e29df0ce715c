// A board as the page draws it, under its answer.

import { WHOLE } from "../../draw/camera.js";
import { setFont } from "../../draw/canvas.js";
import { afterStep } from "../../engine/time.js";
import { answerText } from "../../figure/words.js";

/** @import { Ui } from "../../ui/ui.js" */

const BOARD_WIDTH = 448;
const RATIO = 2;
const MARGIN = 16;
const CAPTION = 48;

/**
 * Sizes `canvas` for the board that is shown now.
 * @param {Ui} ui
 * @param {HTMLCanvasElement} canvas
 * @returns {(position?: number) => CanvasRenderingContext2D} draws a place on the timeline, by default the playhead's
 */
export function painter({ store, t, origin, palette }, canvas) {
  const look = { t, origin, palette };
  const { playhead, kind } = store;
  const run = store.searches.main;
  const { isOnSolution } = playhead;
  const length = timelineLength(store);
  const natural = kind.naturalHeight(run, BOARD_WIDTH);
  const box = { x: MARGIN, y: CAPTION, width: BOARD_WIDTH, height: Math.ceil(natural) };
  const [width, height] = [BOARD_WIDTH + 2 * MARGIN, box.height + CAPTION + MARGIN];
  Object.assign(canvas, { width: width * RATIO, height: height * RATIO });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.scale(RATIO, RATIO);

  return (position) => {
    const time = position === undefined ? playhead.time : afterStep(Math.round(position));
    const move = isOnSolution ? (position ?? playhead.move) : undefined;
    context.fillStyle = palette.background;
    context.fillRect(0, 0, width, height);
    kind.layOut(run, { time, move, camera: WHOLE }, box, RATIO).draw(context, look);
    const shown = Math.min(length, Math.ceil(position ?? playhead.position));
    const count = length ? `${shown}/${length}` : "";
    setFont(context, 13);
    Object.assign(context, { fillStyle: palette.muted, textAlign: "right" });
    context.fillText(count, width - MARGIN, 28);
    setFont(context, 22, 750);
    Object.assign(context, { fillStyle: palette.text, textAlign: "left" });
    context.fillText(
      answerText(look, run),
      MARGIN,
      27,
      BOARD_WIDTH - 16 * String(length).length - 16,
    );
    return context;
  };
}

/** In steps or moves, without a search that runs beside the main one. @param {Ui["store"]} store */
export const timelineLength = ({ playhead, searches }) =>
  playhead.isOnSolution ? playhead.length : searches.main.steps;
