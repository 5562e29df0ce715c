// A board as the page draws it, under its answer.

import { setFont } from "../../draw/glyphs.js";
import { layOutMaze, layOutPuzzle, naturalHeight } from "../../draw/layout.js";
import { drawMaze } from "../../draw/maze.js";
import { drawPuzzle } from "../../draw/puzzle.js";
import { mazeView, searchView, solutionView, WHOLE } from "../../state/view.js";
import { answerText, paneCaption } from "../words.js";

/** @import { Ui } from "../app.js" */

const RATIO = 2;
const MARGIN = 16;
const CAPTION = 48;

/**
 * Sizes `canvas` for the board that is shown now.
 * @param {Ui} ui
 * @param {HTMLCanvasElement} canvas
 * @returns {(position?: number) => CanvasRenderingContext2D} draws a place on the timeline, by default the playhead's
 */
export function painter({ store, t, palette }, canvas) {
  const [lane] = store.lanes;
  const { scene, outline } = lane;
  const { playhead } = store;
  const { isOnSolution, stride } = playhead;
  const length = timelineLength(store);
  const room = outline.maze ? 448 : 368;
  const natural = naturalHeight(scene, (outline.maze?.planes ?? 1) > 1, room);
  const box = { x: MARGIN, y: CAPTION, width: room, height: Math.ceil(natural) };
  const [width, height] = [room + 2 * MARGIN, box.height + CAPTION + MARGIN];
  Object.assign(canvas, { width: width * RATIO, height: height * RATIO });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.scale(RATIO, RATIO);

  return (position = isOnSolution ? playhead.move : playhead.tick / stride) => {
    const tick = Math.round(position * stride);
    context.fillStyle = palette.background;
    context.fillRect(0, 0, width, height);
    if (outline.maze) {
      const view = mazeView(lane, tick);
      const { panes } = layOutMaze(view, box, WHOLE, RATIO);
      drawMaze(context, view, panes, palette, (pane) => paneCaption(t, lane, pane));
    } else {
      const view = isOnSolution ? solutionView(lane, position) : searchView(lane, tick);
      drawPuzzle(context, view, layOutPuzzle(scene, box, RATIO).panes[0], palette);
    }
    const count = length ? `${Math.min(length, Math.ceil(position))}/${length}` : "";
    setFont(context, 13);
    Object.assign(context, { fillStyle: palette.muted, textAlign: "right" });
    context.fillText(count, width - MARGIN, 28);
    setFont(context, 22, 750);
    Object.assign(context, { fillStyle: palette.text, textAlign: "left" });
    context.fillText(answerText(t, lane), MARGIN, 27, room - 16 * String(length).length - 16);
    return context;
  };
}

/** In steps or moves, without a search that runs beside the scene's own. @param {Ui["store"]} store */
export const timelineLength = ({ playhead, lanes }) =>
  playhead.isOnSolution ? playhead.length : (lanes[0].extent?.steps ?? 0);
