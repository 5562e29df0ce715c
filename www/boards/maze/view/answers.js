// A maze's answer in words: the headline, the rules, and what each of several searches found.

import { CellCode } from "../../../core/constants.js";

/** @import { Key } from "../../../ui/strings/index.js" */
/** @import { Passes, Words } from "../../kind.js" */
/** @import { Scenery } from "../../../../build/core.js" */
/** @import { MazeRun, MazeSubject } from "./frame.js" */

/** @type {Partial<Record<Scenery, Key>>} */
const SCENERY_RULES = {
  islands: "rule.land",
  listed: "rule.listed",
  covered: "rule.uncovered",
  colours: "rule.colours",
  costs: "rule.pay",
};

/** @param {MazeSubject} subject */
export const asksForGreatest = ({ outline }) =>
  outline.count === "farthest" && !outline.board.printsTable;

/** @param {Words} words @param {MazeRun} run @param {number} n */
export function answer({ t }, run, n) {
  const { outline, solution } = run;
  const { passes, mechanics } = outline.board;
  if (n < 0) {
    if (passes === "bridge") return t("noBridge");
    if (asksForGreatest(run)) return t("noDistance");
    return mechanics.goal === "everywhere" ? t("notFilled") : undefined;
  }
  if (!solution) return undefined;
  if (passes === "colours") return t("answer.colours", { n, blind: solution.output.split(" ")[1] });
  if (outline.count === "cost") return t("answer.paid", { n, moves: solution.path.length - 1 });
  return undefined;
}

/** @param {Words} words @param {MazeRun} run */
export function rules({ t }, run) {
  const { problem, outline } = run;
  const { extra, origin, goal, style, endsMayBeWalls } = outline.board.mechanics;
  const endsAtBorder = goal === "border" || goal === "otherBorder";
  const scenery = SCENERY_RULES[problem.scenery];
  return [
    scenery !== undefined && t(scenery),
    asksForGreatest(run) && t("rule.greatest"),
    origin === "sources" && goal !== "everywhere" && t("rule.anyStart"),
    goal === "anyExit" && problem.description !== undefined && t("rule.anyGoal"),
    goal === "allKeys" && t("rule.allKeys"),
    endsAtBorder && outline.count === "moves" && t("rule.border"),
    extra !== "nothing" && t(`rule.${extra}`, { n: problem.budget }),
    endsMayBeWalls && t("rule.walledEnds"),
    style === "slide" && t("rule.slide"),
    problem.thinWalls !== undefined && t("rule.rooms"),
    problem.floors > 1 && t("rule.floors"),
    outline.board.brushes.includes(CellCode.Hazard) && t("rule.hazard"),
    problem.moves !== "orthogonal" && t(`moves.${problem.moves}`),
  ].filter((rule) => rule !== false);
}

/** @param {Words} words @param {MazeRun} run @returns {Passes | undefined} */
export function passes({ t }, { outline, progress, solution }) {
  const regions = (/** @type {number} */ pass) => progress?.rounds[pass]?.[1];
  switch (outline.board.passes) {
    case "waterLevels":
      return { title: t("pass.water"), name: String, result: regions };
    case "colours":
      return {
        title: t("pass.colours"),
        name: (pass) => t(pass ? "pass.twoColours" : "pass.threeColours"),
        result: regions,
      };
    case "bridge":
      return {
        title: t("pass.bridge"),
        name: (pass) => t(pass ? "pass.flood" : "pass.islands"),
        result: (pass) => (pass ? solution?.answer : regions(pass)),
      };
    default:
      return undefined;
  }
}
