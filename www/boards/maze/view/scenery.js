// What the cells stand for, on boards that are not walls and corridors.

import { CellCode } from "../../../core/constants.js";

/** @import { Maze, MazeSubject } from "./frame.js" */

/** Whether each cell is a colour, a height or a cost. @param {Maze} maze */
export const hasLevels = ({ cells }) => cells[0] >= CellCode.FirstLevel;

/** @param {number} code */
export const levelOf = (code) => code - CellCode.FirstLevel;

/** Whether the search that is shown finds regions, and not distances. @param {MazeSubject} subject */
export const findsRegions = ({ outline: { board }, pass }) =>
  board.mechanics.origin === "regions" || (board.passes === "bridge" && pass === 0);
