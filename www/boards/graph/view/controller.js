// The pointer and the keys on a graph. A node is picked, and then joined to another or acted on.

import { ACTION_RADIUS } from "./draw.js";
import { graphRun } from "./frame.js";
import { placesOf, RANGE } from "./places.js";

/** @import { GraphEdit } from "../../../../build/core.js" */
/** @import { Stage } from "../../../figure/stage.js" */
/** @import { Gesture } from "../../../state/document.js" */
/** @import { Point } from "../../../ui/draw/camera.js" */
/** @import { Controller, Drag } from "../../kind.js" */
/** @import { Action, GraphLayout } from "./board.js" */
/** @import { Place } from "./places.js" */

/** By `code`, which a Korean input method leaves alone. @type {Record<string, Action | undefined>} */
const ACTION_KEYS = { KeyS: "start", KeyG: "goal", Delete: "remove", Backspace: "remove" };
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [DRAG_SLOP, KEY_STRIDE] = [6, 16];

/** The one of a few places that is farthest from every node. @param {Place[]} places @returns {Place} */
function freePlace(places) {
  const steps = [0, 0.25, 0.5, 0.75, 1].map((share) => share * RANGE);
  const room = (/** @type {Place} */ [x, y]) =>
    Math.min(...places.map((it) => Math.hypot(it[0] - x, it[1] - y)));
  const grid = steps.flatMap((x) => steps.map((y) => /** @type {Place} */ ([x, y])));
  return grid.reduce((best, place) => (room(place) > room(best) ? place : best));
}

/** @param {Stage} stage @returns {Controller} */
export function controller(stage) {
  const { store } = stage.ui;
  const { document, view } = store;
  const graph = () => graphRun(store).problem;
  const layout = () => /** @type {GraphLayout} */ (stage.layout);
  const canEdit = () => stage.isEditable && layout().pills.length > 0;

  /** The nodes keep the places that they are seen in. @param {GraphEdit} edit */
  function apply(edit) {
    const placed = { ...graph(), places: placesOf(graph()) };
    document.attempt(() => document.edit(document.preview({ graph: edit }, placed)));
  }

  /** @param {number} node @param {Point} point @param {Gesture} [gesture] */
  function move(node, point, gesture) {
    document.edit({ places: placesOf(graph()).with(node, layout().placeFor(point)) }, gesture);
  }

  /** @param {number} node */
  function choose(node) {
    const from = view.picked?.cell;
    if (from === undefined || from === node) view.pick(from === node ? undefined : { cell: node });
    else apply({ toggleEdge: [from, node] });
  }

  /** @param {Action} action @param {number} node */
  function act(action, node) {
    const { hasStart, takesGoal } = graphRun(store).outline.board;
    if (action === "start" && hasStart) apply({ start: node });
    else if (action === "goal" && takesGoal) apply({ goal: node });
    else if (action === "remove" && graph().count > 1) apply({ removeNode: node });
  }

  /** @param {Place} place */
  const add = (place) => apply({ addNode: { place, from: view.picked?.cell } });

  /** @param {Point} point */
  const actionAt = (point) =>
    layout().actions.find(({ x, y }) => Math.hypot(x - point.x, y - point.y) <= ACTION_RADIUS + 2);

  /** @param {Point} point */
  const nodeAt = (point) =>
    canEdit() && !actionAt(point) ? layout().placeAt(point)?.cell : undefined;

  /** The nearest node that lies that way, or else the next by number. @param {number[]} way */
  function nodeTowards([dx, dy]) {
    const { pills } = layout();
    const from = pills[stage.cursor];
    const costs = pills.map(({ x, y }) => {
      const [ahead, aside] = [
        (x - from.x) * dx + (y - from.y) * dy,
        (x - from.x) * dy + (y - from.y) * dx,
      ];
      return ahead > 0 ? ahead + 2 * Math.abs(aside) : Infinity;
    });
    const least = Math.min(...costs);
    return least < Infinity
      ? costs.indexOf(least)
      : (stage.cursor + dx + dy + pills.length) % pills.length;
  }

  return {
    /** @returns {Drag | undefined} */
    press(point) {
      const node = nodeAt(point);
      if (node === undefined) return undefined;
      const [{ x, y }, gesture] = [layout().pills[node], { isDrag: true }];
      let [hasMoved, latest] = [false, document.problem];
      return {
        extend(points) {
          const last = points[points.length - 1];
          hasMoved ||= Math.hypot(last.x - point.x, last.y - point.y) > DRAG_SLOP;
          // Undo or a script may have replaced the graph under the pointer.
          if (!hasMoved || document.problem !== latest) return;
          move(node, { x: x + last.x - point.x, y: y + last.y - point.y }, gesture);
          latest = document.problem;
        },
        end: () => hasMoved || document.problem !== latest || choose(node),
        abandon: () => document.abandon(gesture),
      };
    },
    grabs: (point) => nodeAt(point) !== undefined,
    tap(point) {
      if (!canEdit()) return false;
      const [action, node, edge] = [actionAt(point), nodeAt(point), layout().edgeAt(point)];
      if (action && view.picked) act(action.id, view.picked.cell);
      else if (node !== undefined) choose(node);
      else if (edge) apply({ toggleEdge: [edge[0], edge[1]] });
      else add(layout().placeFor(point));
      return true;
    },
    hasCursor: () => layout().pills.length > 0,
    key({ key, code, shiftKey }) {
      const [way, action, node] = [ARROWS[key], ACTION_KEYS[code], stage.cursor];
      const pill = layout().pills[node];
      if (!pill) return false;
      if (way && !shiftKey) stage.moveCursor({ cell: nodeTowards(way) });
      else if (!canEdit()) return false;
      else if (way)
        move(node, { x: pill.x + KEY_STRIDE * way[0], y: pill.y + KEY_STRIDE * way[1] });
      else if (action) act(action, node);
      else if (key === " " || key === "Enter") choose(node);
      else if (key === "Escape" && view.picked) view.pick(undefined);
      else if (code === "KeyN") {
        add(freePlace(placesOf(graph())));
        stage.moveCursor({ cell: graph().count - 1 });
      } else return false;
      return true;
    },
  };
}
