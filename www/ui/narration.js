// The one sentence under the timeline: what this step did and why, or what is being pointed at.

import { labelText } from "../draw/maze.js";
import { layerStart, OPEN, positionOf } from "../state/cells.js";
import { shownTiles, tilesAfter } from "../state/tiles.js";
import { triedPosition } from "../state/view.js";
import { brief, contentName, coordinates, entryName, frontierName, planeName } from "./words.js";

/** @import { Moment } from "../../build/core.js" */
/** @import { Lane } from "../state/lane.js" */
/** @import { Place, Store } from "../state/store.js" */
/** @import { Ui } from "./app.js" */
/** @import { Key, Translate } from "./strings/index.js" */

const CHAIN_SHOWN = 5;

/** @param {Translate} t @param {Lane} lane @param {Moment} moment */
function phaseSentence(t, lane, moment) {
  const { phase, current, neighbour, waiting, added, head } = moment;
  const subject = (phase.kind === "seeded" ? head[0] : neighbour) ?? current;
  const values = {
    frontier: frontierName(t, lane),
    name: subject && entryName(t, lane, subject),
    n: subject && labelText(subject.label),
    added,
  };
  switch (phase.kind) {
    case "seeded":
      return waiting === 1 ? t("seededOne", values) : t("seeded", { ...values, n: waiting });
    case "dequeued":
      return t(
        moment.isRoot && lane.outline.count === "regions" ? "newRegion" : "dequeued",
        values,
      );
    case "found":
      return t(lane.outline.algorithm === "bidirectional" ? "joined" : "found", values);
    case "stopped":
      return t("overBudget", { ...values, n: waiting });
    case "checked": {
      const position = triedPosition(lane, moment);
      if (neighbour || !position) return t(`verdict.${phase.verdict}`, values);
      const way = /** @type {Key} */ (`way.${lane.scene.order[phase.way]}`);
      if (lane.outline.kind === "puzzle") return t("blankBlocked", { way: t(way) });
      const name = t("cellName", { place: coordinates(lane.scene, position) });
      return t(`verdict.${phase.verdict}`, { name });
    }
    default:
      return t(phase.kind, values);
  }
}

/** What a lane's search does at a tick. @param {Translate} t @param {Lane} lane @param {number} tick */
export function stepSentence(t, lane, tick) {
  const moment = lane.moment(tick);
  const sentence = moment ? phaseSentence(t, lane, moment) : "";
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** A cell, its distance, and its parents back to the start. @param {Translate} t @param {Store} store @param {Place} place */
function placeSentence(t, store, { cell, plane }) {
  const [lane] = store.lanes;
  const { scene } = lane;
  const at = (/** @type {number} */ cell) => coordinates(scene, positionOf(scene, cell));
  if (lane.outline.kind === "puzzle")
    return `${at(cell)}: ${shownTiles(store)[cell] || t("blank")}`;

  const marker =
    cell === scene.start ? t("glyph.start") : cell === scene.goal ? t("glyph.goal") : "";
  const content =
    scene.cells[cell] === OPEN ? marker || t("openCell") : contentName(t, scene.cells[cell]);
  const tick = Math.min(store.playhead.tick, lane.lastTick);
  const [cells, planes] = lane.replay?.chain(tick, cell, plane) ?? [];
  let state = cells && scene.cells[cell] ? t("unreached") : "";
  if (cells?.length) {
    const n = labelText(lane.marks(tick)?.[1][cell + layerStart(scene, plane)] ?? 0);
    const links = Array.from(cells.subarray(0, CHAIN_SHOWN), at);
    if (cells.length > CHAIN_SHOWN + 1) links.push("…");
    if (cells.length > CHAIN_SHOWN) links.push(at(cells[cells.length - 1]));
    state = t(lane.outline.count === "regions" ? "inRegion" : "reached", {
      n,
      chain: links.join(" ← "),
    });
  }
  return `${at(cell)} ${[content.toLowerCase(), planeName(t, lane, planes?.[0]), state].filter(Boolean).join(", ")}`;
}

/** @param {Ui} ui */
export function narration({ t, store, isReadonly }) {
  const { playhead, focus, tool, outline, lanes } = store;
  const [lane] = lanes;
  if (focus && !playhead.isPlaying) return placeSentence(t, store, focus);
  if (tool === "swap" || tool === "target") return t(`${tool}Hint`);
  if (playhead.isOnSolution) {
    const { position, length } = playhead;
    const path = lane.solution?.path ?? [];
    const tiles = tilesAfter(lane, position);
    if (store.showsHint && position < length)
      return t("bestMove", { tile: tiles[path[position + 1]] });
    if (lane.solution && !length) return "";
    if (position)
      return t("solutionMove", {
        n: position,
        tile: tiles[path[position - 1]],
        left: length - position,
      });
  } else if (playhead.tick !== Infinity) {
    return lanes.length > 1 ? "" : stepSentence(t, lane, playhead.tick);
  } else if (!outline.traced) {
    return t(lane.scene.algorithm === "auto" ? "notTraced" : "tooBigToTrace");
  } else if (outline.maze && lane.solution?.answer === -1) {
    return t("noPathNote", { output: brief(lane.solution.output) });
  }
  return t(isReadonly ? "watchHint" : `${outline.kind}Hint`);
}
