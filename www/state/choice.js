// Telling the page which problem the current text is. Each function gives the error if the text
// cannot be read that way, and then changes nothing.

import { kindOf } from "../boards/index.js";
import { tryCore } from "../core/instance.js";
import { read, readDescribed, symbolsOf } from "../core/reader.js";
import { boardOfReading } from "./typing.js";

/** @import { Described } from "../../build/core.js" */
/** @import { Board, BoardDocument, Ends } from "./document.js" */

/** @param {BoardDocument} document @param {(text: string) => Board} boardOf */
function reread(document, boardOf) {
  return tryCore(() => {
    const board = boardOf(document.inputText);
    // Another reading of an example is still not the reader's own work.
    document.commit({ ...board, isUneditedExample: !document.draft && document.isUneditedExample });
  }).error;
}

/**
 * @param {BoardDocument} document
 * @param {string} rules
 * @param {"named" | "picked"} basis
 */
export function chooseRules(document, rules, basis) {
  const { snapshot, problem, draft } = document;
  if (rules === problem.rules && !draft) {
    document.commit({ ...snapshot, basis, rivals: [] });
    return undefined;
  }
  // Going from one rival to another keeps the way back in sight.
  const isRival = !draft && document.rivals.includes(rules);
  const rivals = isRival ? document.rivals.map((id) => (id === rules ? problem.rules : id)) : [];
  const choose = (/** @type {string} */ text) => ({
    ...boardOfReading(read(text, { rules }), text, basis),
    rivals,
  });
  if (draft || document.outline.omissions.length === 0) return reread(document, choose);
  // The text names the old rules, and perhaps ends that the new ones have no use for.
  const rewritten = (/** @type {string} */ text) => ({ ...choose(text), text: undefined });
  return reread(document, rewritten) && reread(document, () => choose(document.judgeText));
}

/** A text that fits no rules becomes a draft, with that error. @param {BoardDocument} document */
export function detectRules(document) {
  const { snapshot, problem, draft, inputText } = document;
  const error = reread(document, (text) => {
    const board = boardOfReading(read(text), text, "detected");
    const isSame =
      !draft &&
      !kindOf(problem).description?.(problem) &&
      board.scene.cases[0].rules === problem.rules;
    return isSame ? { ...board, scene: snapshot.scene } : board;
  });
  if (error) document.setDraft({ text: inputText, error, isAmended: false });
}

/** The ends that the board has, or had before it was counted without them. @param {Board} board @returns {Ends} */
function endsOf({ scene, spareEnds }) {
  const problem = scene.cases[scene.case];
  if (problem.kind !== "maze") return {};
  /** @param {number | undefined} cell @returns {[number, number] | undefined} */
  const position = (cell) =>
    cell === undefined ? undefined : [Math.floor(cell / problem.cols), cell % problem.cols];
  return {
    start: position(problem.start) ?? spareEnds?.start,
    goal: position(problem.goal) ?? spareEnds?.goal,
  };
}

/** An end that no symbol marks stays where it is. @param {BoardDocument} document @param {Described} described */
export function describe(document, described) {
  const { draft, snapshot, outline } = document;
  const spareEnds = draft ? {} : endsOf(snapshot);
  return reread(document, (text) => {
    const board = { ...boardOfReading(readDescribed(text, described), text, "named"), spareEnds };
    const [read] = board.scene.cases;
    if (read.kind !== "maze") return board;
    const maze = { ...read };
    for (const end of /** @type {const} */ (["start", "goal"])) {
      const isMarked = read.description?.symbols.some(({ role }) => role === end);
      const [row, col] = spareEnds[end] ?? [Infinity, Infinity];
      if (!isMarked && read[end] !== undefined && row < read.rows && col < read.cols)
        maze[end] = row * read.cols + col;
    }
    // A text that names other ends, or a judge's rules, would not say what is shown.
    const isTrue =
      maze.start === read.start &&
      maze.goal === read.goal &&
      (draft || outline.omissions.length === 0);
    return isTrue ? board : { ...board, text: undefined, scene: { ...board.scene, cases: [maze] } };
  });
}

/** The symbols of a text, each with its part under `rules` or a guess; none if it is no grid. @param {string} text @param {string} [rules] */
export const symbolsIn = (text, rules) => tryCore(() => symbolsOf(text, rules)).value ?? [];
