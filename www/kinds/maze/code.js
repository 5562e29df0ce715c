// The code that is shown for a maze's search.

import { CellCode } from "../../engine/constants.js";
import { programs } from "../../lessons/programs.js";
import { MISTAKE, pseudocode, startingDist } from "../../lessons/pseudocode.js";
import { directionNames } from "../grid.js";
import { programBodies } from "./programs.js";

/** @import { Block } from "../../lessons/pseudocode.js" */
/** @import { MazeSubject } from "./view.js" */

const EXTRA_NAMES = {
  nothing: "",
  breaks: "breaks",
  jumps: "jumps",
  keys: "keys",
  lever: "pulled",
};
const GOALS = {
  cell: "is the goal",
  anyExit: "is an exit",
  border: "is on the border",
  otherBorder: "is on the border and is not start",
  allKeys: "has every key",
  everywhere: "",
};

/** @param {MazeSubject} subject */
export function code(subject) {
  const { problem, outline, mistake } = subject;
  const isPlain = problem.rules === "boj-2178" && problem.moves === "orthogonal";
  if (isPlain && outline.algorithm === "bfs" && !mistake)
    return programs(problem.order, programBodies(problem));
  const { origin, goal, extra } = outline.board.mechanics;
  const recipe = {
    setUp: setUp(subject),
    tryMove: tryMove(subject),
    goal: GOALS[goal] + (extra === "lever" ? " and cur.pulled" : ""),
    origin,
    isAtGoal: problem.start === problem.goal,
  };
  return { pseudocode: pseudocode(subject, recipe) };
}

/** @type {(subject: MazeSubject) => Block[]} */
function setUp({ problem, outline: { board }, mistake }) {
  const { moves, order, floors, start, cells } = problem;
  const { extra } = board.mechanics;
  const isBlocked = start !== undefined && [CellCode.Wall, CellCode.Hazard].includes(cells[start]);
  return [
    mistake === "swaps-rows-cols" && `swap rows and columns${MISTAKE}`,
    `moves = ${moves === "knight" ? "8 knight jumps" : directionNames(order)}`,
    (moves === "king" || moves === "octile") && "moves += 4 diagonals",
    floors > 1 && "moves += floor below, floor above",
    extra === "jumps" && moves !== "knight" && "moves += 8 knight jumps",
    EXTRA_NAMES[extra] && `a state is (cell, ${EXTRA_NAMES[extra]})`,
    board.brushes.includes(CellCode.Hazard) &&
      "lost = the dist of each cell from the nearest hazard",
    isBlocked && "if start is blocked: return no path @blocked",
  ];
}

/** @type {(subject: MazeSubject) => Block[]} */
function tryMove(subject) {
  const { problem, mistake } = subject;
  const { mechanics, planes, brushes } = subject.outline.board;
  const { extra, style } = mechanics;
  const entersWalls = extra === "breaks" || style === "dig";
  const hasBudget = extra === "breaks" || extra === "jumps";
  const isGoalWalled = problem.goal !== undefined && problem.cells[problem.goal] === CellCode.Wall;
  const turn = startingDist(subject) ? "cur.dist" : "cur.dist + 1";
  return [
    "next = cur + move",
    "if next is off the board: skip @outside",
    entersWalls
      ? isGoalWalled && "if next is the goal and is a wall: skip @wall"
      : "if next is a wall: skip @wall",
    extra === "breaks" && "if next is a wall:",
    extra === "jumps" && "if move is a jump:",
    hasBudget && [`if cur.${extra} == ${planes - 1}: skip @spent`, `next.${extra} += 1`],
    extra === "keys" && "if next is a door without its key: skip @locked",
    extra === "keys" && "if next is a key: add it to next.keys",
    extra === "lever" && "if next is the lever: next.pulled = true",
    problem.moves === "octile" && "if move cuts a wall's corner: skip @corner",
    style === "slide" && "while next + move is open: next += move",
    brushes.includes(CellCode.Hazard) &&
      (mistake === "hazard-tie"
        ? `if ${turn} > lost[next]: skip${MISTAKE} @unsafe`
        : `if ${turn} >= lost[next]: skip @unsafe`),
    style === "dig" && "cost = 1 if next is a wall, else 0",
    problem.moves === "octile" && "cost = √2 if move is diagonal, else 1",
  ];
}
