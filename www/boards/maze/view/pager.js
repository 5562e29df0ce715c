// The strip under a narrow board that turns from one plane to the next.

import { contains } from "../../../ui/draw/camera.js";
import { setFont } from "../../../ui/draw/canvas.js";
import { planeName } from "./words.js";

/** @import { Box, Point } from "../../../ui/draw/camera.js" */
/** @import { Context } from "../../../ui/draw/canvas.js" */
/** @import { Look } from "../../kind.js" */
/** @import { MazeRun } from "./frame.js" */
/** @typedef {ReturnType<typeof pager>} Pager */

const MAX_WIDTH = 240;

/**
 * @param {MazeRun} run
 * @param {number[]} planes those that can be shown, after the merged board
 * @param {number | undefined} wanted
 * @param {Box} box
 */
export function pager(run, planes, wanted, box) {
  const pages = [undefined, ...planes];
  const page = Math.max(0, pages.indexOf(wanted));
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 + 2 };
  return {
    plane: pages[page],

    /** The page that a tap turns to; none if it is not on the strip. @param {Point} point */
    turn(point) {
      if (!contains(box, point)) return undefined;
      return { plane: pages.at((page + (point.x < middle.x ? -1 : 1)) % pages.length) };
    },

    /** @param {Context} context @param {Look} look */
    draw(context, look) {
      if (look.isPicture) return;
      const width = Math.min(MAX_WIDTH, box.width - 4);
      context.strokeStyle = look.palette.line;
      context.beginPath();
      context.roundRect(middle.x - width / 2, middle.y - 14, width, 28, 14);
      context.stroke();
      setFont(context, 13, 600);
      context.fillStyle = look.palette.text;
      const name = planeName(look, run, pages[page]) || look.t("allPlanes");
      context.fillText(name, middle.x, middle.y + 1, width - 64);
      setFont(context, 20, 600);
      context.fillStyle = look.palette.accent;
      context.fillText("‹", middle.x - width / 2 + 18, middle.y);
      context.fillText("›", middle.x + width / 2 - 18, middle.y);
    },
  };
}
