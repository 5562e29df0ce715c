// Names for a graph's nodes, and sentences about its question, its answer and its steps.

import { labelText } from "../../../ui/draw/canvas.js";
import { capitalised } from "../../../ui/strings/fill.js";
import { chainText } from "../../chain.js";
import { edgeCount, graphRun, inDegree, nameOf, startOf } from "./frame.js";

/** @import { Moment, Time } from "../../../../build/core.js" */
/** @import { Ui } from "../../../ui/ui.js" */
/** @import { KindWords, Place, Words } from "../../kind.js" */
/** @import { Graph, GraphOutline, GraphRun } from "./frame.js" */

const [CHAIN_SHOWN, LIST_LENGTH] = [6, 16];

/** @param {Words} words @param {Graph} graph @param {number} node */
const nodeName = ({ t }, graph, node) => t("graph.node", { name: nameOf(graph, node) });

/** The first few nodes of an output. @param {string} text */
function listed(text) {
  const head = text.slice(0, LIST_LENGTH + 1).replaceAll("\n", " ");
  return text.length > LIST_LENGTH ? `${head.slice(0, head.lastIndexOf(" "))} …` : head;
}

/** @param {Ui} ui */
function pickHint(ui) {
  const { picked } = ui.store.view;
  return (
    picked && ui.t("graph.picked", { name: nodeName(ui, graphRun(ui.store).problem, picked.cell) })
  );
}

/** A node, its neighbours, and its parents back to the start. @param {Ui} ui @param {Place} place */
function describePlace(ui, place) {
  const { t, store } = ui;
  const run = graphRun(store);
  const [{ problem: graph, outline }, { time }, { cell }] = [run, store.playhead, place];
  if (store.view.picked?.cell === cell) return capitalised(pickHint(ui) ?? "");
  const name = (/** @type {number} */ node) => nameOf(graph, node);
  const cells = run.chain(time, place)?.cells;
  const n = labelText((cells?.length ?? 1) - 1 + outline.startDistance);
  let state = cells?.length
    ? t("reached", { n, chain: chainText(cells, CHAIN_SHOWN, name) })
    : t("unreached");
  if (outline.board.question === "acyclic")
    state = t("graph.inDegree", { n: inDegree(run, time, cell) });
  const role =
    (cell === startOf(run) && t("glyph.start")) || (cell === graph.goal && t("glyph.goal")) || "";
  const neighbours = outline.board.neighbours?.[cell] ?? [];
  const list = t("graph.neighbours", { list: neighbours.map(name).join(", ") || "–" });
  return `${capitalised([nodeName(ui, graph, cell), role.toLowerCase(), state].filter(Boolean).join(", "))}. ${list}`;
}

/** The time of a moment, to the move. @param {Moment} moment @returns {Time} */
const timeOf = ({ step, results }) => ({ step: step - 1, part: results.length + 1 });

/** @param {Words} words @param {GraphRun} run @param {Moment} moment */
function kahnStep(words, run, moment) {
  const { phase, current, neighbour, added, waiting, step } = moment;
  const { problem: graph, outline } = run;
  const { t } = words;
  if (phase.kind === "seeded") return t("kahn.seeded", { n: waiting });
  if (phase.kind === "exhausted")
    return t(step < graph.count ? "kahn.cycle" : "kahn.done", { n: graph.count - step });
  if (!current) return undefined;
  const name = nodeName(words, graph, current.cell);
  if (phase.kind !== "checked")
    return t(phase.kind === "dequeued" ? "kahn.dequeued" : "kahn.expanded", { name, added });
  if (neighbour) return t("kahn.freed", { name: nodeName(words, graph, neighbour.cell) });
  const next = outline.board.neighbours?.[current.cell][phase.move];
  if (next === undefined) return t("kahn.waitsUnseen");
  return t("kahn.waits", {
    name: nodeName(words, graph, next),
    n: inDegree(run, timeOf(moment), next),
  });
}

/** @param {Words} words @param {GraphRun} run @param {Moment} moment */
function colouringStep(words, run, moment) {
  const { phase, current, neighbour, added } = moment;
  if (!current) return undefined;
  const labels = run.marks(timeOf(moment))?.[1] ?? [];
  const clashes = (/** @type {number} */ node) => (labels[node] + current.label) % 2 === 0;
  const nameFor = (/** @type {number} */ node) => nodeName(words, run.problem, node);
  if (phase.kind === "expanded") {
    const other = run.outline.board.neighbours?.[current.cell].find(clashes);
    const values = { name: nameFor(other ?? current.cell), other: nameFor(current.cell), added };
    return words.t(other === undefined ? "colour.expanded" : "colour.clash", values);
  }
  if (phase.kind !== "checked" || !neighbour) return undefined;
  const values = { name: nameFor(neighbour.cell), other: nameFor(current.cell) };
  if (phase.result === "queued") return words.t("colour.queued", values);
  return words.t(clashes(neighbour.cell) ? "colour.clash" : "colour.differs", values);
}

/** @type {KindWords<Graph, GraphOutline>} */
export const WORDS = {
  hint: ({ outline }) => (outline.board.neighbours ? "graph.hint" : "watchHint"),
  size: (graph) => `V ${graph.count} · E ${edgeCount(graph)}`,
  label: ({ t }, graph) => t("graph.label", { n: graph.count, edges: edgeCount(graph) }),
  place: describePlace,
  toolHint: (ui) => pickHint(ui) && capitalised(pickHint(ui) ?? ""),
  state: (words, { problem }, { cell }) => nodeName(words, problem, cell),
  blockedMove: () => "",
  unreached: "graph.unreached",

  chip(_words, { problem, outline }, { cell }) {
    const hasNoDistance = ["components", "bipartite", "acyclic"].includes(outline.board.question);
    return { text: nameOf(problem, cell), place: { cell }, hasNoDistance };
  },

  question({ t }, { problem, outline: { board, count } }) {
    const { question, body } = board;
    if (question !== "distance") return t(`ask.${question}`, { n: problem.distance });
    if (body === "words") return t(count === "cells" ? "ask.words" : "ask.changes");
    return t(problem.goal === undefined ? "ask.anywhere" : "ask.distance");
  },

  rules: ({ t }, { problem, outline }) => [
    t(
      outline.board.body === "words"
        ? "graph.ladder"
        : problem.directed
          ? "graph.oneWay"
          : "graph.bothWays",
    ),
  ],

  answer({ t }, { problem, outline: { board, count }, solution, pass }, n) {
    const { question, body } = board;
    const output = solution?.output ?? "";
    switch (question) {
      case "distance":
      case "route":
        if (n < 0 || count === "farthest") return undefined;
        if (body === "words") return t(count === "cells" ? "got.words" : "got.changes", { n });
        return t(`got.${question}`, { n, edges: n - 1 });
      case "orders":
        return `${pass ? "BFS" : "DFS"}: ${listed(output.split("\n")[pass ?? 0])}`;
      case "bipartite":
      case "acyclic":
        return t(`got.${question}.${n ? "yes" : "no"}`);
      default:
        return t(`got.${question}`, {
          n,
          list: n < 0 ? t("nothing") : listed(output),
          distance: problem.distance,
        });
    }
  },

  step(words, run, moment) {
    const { question } = run.outline.board;
    const { phase, current, isRoot } = moment;
    if (question === "acyclic") return kahnStep(words, run, moment);
    const isNew =
      phase.kind === "dequeued" && isRoot && ["components", "bipartite"].includes(question);
    if (isNew && current)
      return words.t("graph.newComponent", { name: nodeName(words, run.problem, current.cell) });
    return question === "bipartite" ? colouringStep(words, run, moment) : undefined;
  },

  passes({ t }, { problem, outline, progress }) {
    const { question } = outline.board;
    const result = (/** @type {number} */ pass) => progress?.rounds[pass]?.[1];
    if (question === "orders") {
      const algorithms = /** @type {const} */ (["recursive-dfs", "bfs"]);
      return { title: t("graph.search"), name: (pass) => ["DFS", "BFS"][pass], result, algorithms };
    }
    if (question !== "centre" && question !== "reachability") return undefined;
    return { title: t(`from.${question}`), name: (pass) => nameOf(problem, pass), result };
  },
};
