// What the core knows without a board: the rule sets, and the classic mistakes.

import { catalogue } from "../../build/core.js";

export { advice } from "../../build/core.js";

/** @import { RuleSet } from "../../build/core.js" */
/** @typedef {RuleSet & { site?: (typeof SITES)[number], number: string }} CatalogueEntry */

/** The id of a judge's problem is one of these, a dash, and its number there. */
const SITES = /** @type {const} */ (["boj", "leetcode", "programmers", "cses", "atcoder"]);

/** Filled on first use, since the core loads after this module. @type {Map<string, CatalogueEntry>} */
const entries = new Map();

/** @param {string} id */
export function ruleSet(id) {
  if (entries.size === 0) {
    for (const it of catalogue()) {
      const [prefix, ...number] = it.id.split("-");
      const site = SITES.find((name) => name === prefix);
      entries.set(it.id, { ...it, site, number: number.join(" ").toUpperCase() });
    }
  }
  return /** @type {CatalogueEntry} */ (entries.get(id));
}
