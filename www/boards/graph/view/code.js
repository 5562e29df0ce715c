// The code that is shown for a graph's search.

import { MISTAKE, pseudocode } from "../../pseudocode.js";

/** @import { Recipe } from "../../pseudocode.js" */
/** @import { GraphOutline, GraphSubject } from "./frame.js" */

const KAHN = `for each node: degree = the edges into it
for each node of degree 0: queue.push(node) @seeded
while queue is not empty: @loop
  cur = queue.pop_front() @dequeued
  for next in cur's neighbours:
    next.degree -= 1
    if next.degree > 0: skip @waits
    queue.push(next) @queued
return whether every node was taken @exhausted`;

const EVERY_NODE = /** @type {const} */ ({ origin: "regions", seeds: "node", region: "component" });

/** @type {Record<Exclude<GraphOutline["question"], "acyclic">, Partial<Recipe>>} */
const ENDINGS = {
  distance: { result: "the largest dist" },
  route: {},
  orders: { result: "the nodes, in the order visited" },
  reach: { result: "the marked nodes - 1" },
  components: { ...EVERY_NODE, result: "the components, counted" },
  parents: { tryMove: ["if next is new: next.parent = cur"], result: "every parent" },
  centre: { repeat: "for start in every node:", result: "the start with the least sum of dist" },
  atDistance: { result: "the nodes whose dist is K" },
  farthest: { result: "the count at the largest dist" },
  bipartite: {
    ...EVERY_NODE,
    tryMove: ["if next is new: colour it unlike cur", "if next has cur's colour: ok = no"],
    result: "the verdict, ok",
  },
  reachability: { repeat: "for start in every node:", result: "the nodes that each start reached" },
};

/** The line that says what this mistake does. @type {Record<string, string | undefined>} */
const MISTAKEN_LINES = {
  "one-way-edges": "store each edge a b in a's list alone",
  "two-way-edges": "store each edge a b in both lists",
  "one-component": "look only at what the first node reaches",
  "unsorted-neighbours": "leave each list in the input's order",
};

/** @param {GraphSubject} subject */
export function code(subject) {
  const { problem, outline, mistake } = subject;
  const { question, body } = outline.board;
  const mistaken = MISTAKEN_LINES[mistake ?? ""];
  if (question === "acyclic")
    return { pseudocode: (mistaken ? `${mistaken}${MISTAKE}\n` : "") + KAHN };
  const usual =
    (question === "orders" && "sort each node's neighbours") ||
    (body === "words" && "neighbours differ in one letter");
  const hasGoal = problem.goal !== undefined;
  /** @type {Recipe} */
  const recipe = {
    setUp: [mistaken ? mistaken + MISTAKE : usual],
    each: "next in cur's neighbours",
    tryMove: [],
    goal: hasGoal ? "is the goal" : "",
    found: question === "route" ? "cur.dist, cur's parents" : undefined,
    isAtGoal: problem.start === problem.goal,
    ...(hasGoal ? {} : ENDINGS[question]),
  };
  return { pseudocode: pseudocode(subject, recipe) };
}
