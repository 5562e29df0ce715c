// The code that is shown for a maze's search.

import { CellCode } from "../../../core/constants.js";
import { directionNames } from "../../grid.js";
import { programs } from "../../programs.js";
import { MISTAKE, pseudocode, startingDist } from "../../pseudocode.js";
import { asksForGreatest } from "./answers.js";
import { findsRegions } from "./frame.js";
import { programBodies } from "./programs.js";

/** @import { Block, Recipe } from "../../pseudocode.js" */
/** @import { Scenery } from "../../../../build/core.js" */
/** @import { MazeSubject } from "./frame.js" */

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

/** What a search may enter, and what it may not. @type {Partial<Record<Scenery, [ground: string, barrier: string]>>} */
const TERMS = {
  islands: ["cell of land", "is sea"],
  shores: ["cell of land", "is sea"],
  listed: ["listed cell", "is not listed"],
  covered: ["uncovered cell", "is covered"],
  colours: ["cell", "is of another colour"],
  heights: ["cell above water", "is not above water"],
  rooms: ["room", "is behind a wall"],
};

/** The lines about an answer that is more than one search's, or is not its usual one. @param {MazeSubject} subject @returns {Partial<Recipe>} */
function ending(subject) {
  const { count, board } = subject.outline;
  if (board.passes === "waterLevels") {
    const repeat = "for water in 0 to the greatest height - 1:";
    return { repeat, result: "the most regions at any water" };
  }
  if (board.passes === "colours")
    return {
      repeat: "for R and G apart, then as one colour:",
      result: "the regions, counted each time",
    };
  if (board.passes === "bridge") {
    if (findsRegions(subject)) return { result: "the regions, as the islands" };
    return {
      before: ["number the islands, with a first search"],
      after: ["pairs = neighbours reached from different islands"],
      result: "the least sum of a pair's dist, or -1",
    };
  }
  if (count === "largest") return { result: "the largest region's size" };
  if (count === "spare") return { found: "the open cells - cur.dist" };
  return asksForGreatest(subject) ? { result: "the largest dist, or -1 if there is none" } : {};
}

/** @param {MazeSubject} subject */
export function code(subject) {
  const { problem, outline, mistake } = subject;
  if (outline.board.hasProgram && outline.algorithm === "bfs" && !mistake)
    return programs(problem.order, programBodies(problem));
  const { origin, goal, extra } = outline.board.mechanics;
  /** @type {Recipe} */
  const recipe = {
    setUp: setUp(subject),
    tryMove: tryMove(subject),
    goal:
      GOALS[mistake === "entrance-is-exit" ? "border" : goal] +
      (extra === "lever" ? " and cur.pulled" : ""),
    origin: findsRegions(subject) ? "regions" : origin,
    seeds: problem.thinWalls && origin === "sources" ? undefined : TERMS[problem.scenery]?.[0],
    startDist: outline.count === "cost" ? "start.cost" : undefined,
    isAtGoal: problem.start === problem.goal,
    ...ending(subject),
  };
  return { pseudocode: pseudocode(subject, recipe) };
}

/** @type {(subject: MazeSubject) => Block[]} */
function setUp({ problem, outline: { board }, mistake }) {
  const { moves, order, floors, start, cells } = problem;
  const { extra, endsMayBeWalls } = board.mechanics;
  const isBlocked =
    start !== undefined &&
    !endsMayBeWalls &&
    [CellCode.Wall, CellCode.Hazard].includes(cells[start]);
  return [
    mistake === "swaps-rows-cols" && `swap rows and columns${MISTAKE}`,
    `moves = ${moves === "knight" ? "8 knight jumps" : directionNames(order)}`,
    mistake === "four-ways"
      ? `moves += no diagonals${MISTAKE}`
      : (moves === "king" || moves === "octile") && "moves += 4 diagonals",
    floors > 1 && "moves += floor below, floor above",
    extra === "jumps" && moves !== "knight" && "moves += 8 knight jumps",
    EXTRA_NAMES[extra] && `a state is (cell, ${EXTRA_NAMES[extra]})`,
    board.brushes.includes(CellCode.Hazard) &&
      (mistake === "single-hazard"
        ? `lost = each dist from the last hazard only${MISTAKE}`
        : "lost = the dist of each cell from the nearest hazard"),
    mistake === "unreached-hazard" && `lost = -1 where no hazard arrives${MISTAKE}`,
    mistake === "blocked-start"
      ? `take start to be open${MISTAKE}`
      : isBlocked && "if start is blocked: return no path @blocked",
  ];
}

/** What a move may not enter, in words; nothing if it may enter any cell. @param {MazeSubject} subject */
function barrier(subject) {
  const { problem, outline } = subject;
  const { mechanics, brushes } = outline.board;
  const scenery = problem.scenery;
  if (mechanics.extra === "breaks" || mechanics.style === "dig") {
    const isGoalWalled = problem.cells[problem.goal ?? -1] === CellCode.Wall;
    return isGoalWalled && !mechanics.endsMayBeWalls && "is the goal and is a wall";
  }
  if (brushes.includes(CellCode.Water) && problem.cells.includes(CellCode.Water))
    return "is a wall, or water from land";
  if (scenery === "shores" && !findsRegions(subject)) return false;
  return TERMS[scenery]?.[1] ?? (brushes.includes(CellCode.Wall) && "is a wall");
}

/** @type {(subject: MazeSubject) => Block[]} */
function tryMove(subject) {
  const { problem, mistake } = subject;
  const { mechanics, planes, brushes } = subject.outline.board;
  const { extra, style } = mechanics;
  const barred = barrier(subject);
  const hasBudget = extra === "breaks" || extra === "jumps";
  const turn = startingDist(subject) ? "cur.dist" : "cur.dist + 1";
  return [
    "next = cur + move",
    "if next is off the board: skip @outside",
    barred && `if next ${barred}: skip @wall @otherColour`,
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
    style === "pay" && "cost = next.cost",
    style === "dig" && "cost = 1 if next is a wall, else 0",
    problem.moves === "octile" && "cost = √2 if move is diagonal, else 1",
  ];
}
