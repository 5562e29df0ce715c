// What the cells stand for, on boards that are not walls and corridors.

import { CellCode } from "../../engine/constants.js";

/** @import { Maze, MazeSubject } from "./view.js" */
/**
 * @typedef {"islands" | "shores" | "listed" | "covered" | "chessboard" | "colours" | "heights" | "costs" | "rooms" | "walls"} Scenery
 * On `islands` the search walks the land, and on `shores` it spreads from the land over the sea.
 */

/** @type {Record<string, Scenery | undefined>} */
const SCENERIES = {
  "leetcode-200": "islands",
  "leetcode-695": "islands",
  "boj-4963": "islands",
  "leetcode-1162": "shores",
  "leetcode-934": "shores",
  "boj-2146": "shores",
  "boj-1012": "listed",
  "boj-1743": "listed",
  "boj-2583": "covered",
  "boj-7562": "chessboard",
  "boj-10026": "colours",
  "boj-2468": "heights",
  "boj-4485": "costs",
};

/** @param {Maze} maze @returns {Scenery} */
export const sceneryOf = ({ rules, thinWalls }) =>
  thinWalls ? "rooms" : (SCENERIES[rules] ?? "walls");

/** Whether each cell is a colour, a height or a cost. @param {Maze} maze */
export const hasLevels = ({ cells }) => cells[0] >= CellCode.FirstLevel;

/** @param {number} code */
export const levelOf = (code) => code - CellCode.FirstLevel;

/** Whether the search that is shown finds regions, and not distances. @param {MazeSubject} subject */
export const findsRegions = ({ outline: { board }, pass }) =>
  board.mechanics.origin === "regions" || (board.passes === "bridge" && pass === 0);
