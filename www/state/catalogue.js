// What the core knows without a board: the rule sets, and the classic mistakes.

import { catalogue } from "../../build/core.js";

export { advice, edgeCases, exposingInput, judgeOf } from "../../build/core.js";

/** @import { RuleSet } from "../../build/core.js" */
/** @typedef {RuleSet & { judge?: (typeof JUDGES)[number], number: string }} Entry */

/** The id of a judge's problem is one of these, a dash, and its number there. */
const JUDGES = /** @type {const} */ (["boj", "leetcode", "programmers", "cses", "atcoder"]);

/** Filled on first use, since the core loads after this module. @type {Map<string, Entry>} */
const entries = new Map();

/** @param {string} id @returns {Entry} */
export function ruleSet(id) {
  if (entries.size === 0) {
    for (const it of catalogue()) {
      const [prefix, ...number] = it.id.split("-");
      const judge = JUDGES.find((name) => name === prefix);
      entries.set(it.id, { ...it, judge, number: number.join(" ").toUpperCase() });
    }
  }
  return /** @type {Entry} */ (entries.get(id));
}
