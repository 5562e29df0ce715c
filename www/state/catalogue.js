// What the core knows without a board: the rule sets, and the classic mistakes.

export { advice, catalogue, exposingInput, ruleIds } from "../../build/core.js";
