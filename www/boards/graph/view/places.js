// Where a graph's nodes go. It is the same for every reader: the seed is fixed, and the forces use
// only arithmetic that every browser rounds alike.

import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { edgesOf } from "./frame.js";

/** @import { Graph } from "./frame.js" */
/** @typedef {[x: number, y: number]} Place each from 0 to `RANGE` */

export const RANGE = 1000;
/** A picture's usual width over its height. */
export const ASPECT = 1.6;
/** The best of several layouts is kept. A small graph gets more tries. */
const [NODES_IN_ALL_TRIES, MOST_TRIES, TICKS] = [240, 20, 120];
/** A node that is nearer than this to an edge seems to lie on it. */
const CLEARANCE = 90;

/** @type {WeakMap<Graph, Place[]>} */
const known = new WeakMap();

/** From a point to the nearest of a line between two others. @type {(point: number[], a: number[], b: number[]) => number} */
export function distanceToEdge([x, y], [ax, ay], [bx, by]) {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.max(
    0,
    Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)),
  );
  const [offX, offY] = [x - ax - along * dx, y - ay - along * dy];
  return Math.sqrt(offX * offX + offY * offY);
}

/** Which side of the line from `a` to `b` a point is on. @type {(a: Place, b: Place, point: Place) => number} */
const side = (a, b, [x, y]) => Math.sign((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]));

/** Edges that cross, and worse, edges that run through a node. @param {Place[]} places @param {number[][]} edges */
function flaws(places, edges) {
  const lines = edges.map((ends) => ends.map((node) => places[node]));
  let count = 0;
  for (const [a, b] of lines) {
    const crosses = (/** @type {Place[]} */ [c, d]) =>
      side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
    const isOnIt = (/** @type {Place} */ it) =>
      it !== a && it !== b && distanceToEdge(it, a, b) < CLEARANCE;
    count += lines.filter(crosses).length + 5 * places.filter(isOnIt).length;
  }
  return count;
}

/** Into the range, with the first node towards the top left. @param {{ x: number, y: number }[]} nodes @returns {Place[]} */
function fitted(nodes) {
  const axes = [nodes.map(({ x }) => x), nodes.map(({ y }) => y)];
  const spans = axes.map((it) => Math.max(...it) - Math.min(...it));
  const share = Math.min(1, Math.sqrt(nodes.length) / 2.6);
  const [xs, ys] = axes.map((values, axis) => {
    const middle = Math.min(...values) + spans[axis] / 2;
    // A graph that is nearly a straight line stays so.
    const span = Math.max(1, spans[axis], 0.4 * spans[1 - axis]);
    const scale = (values[0] > middle ? -share : share) / span;
    return values.map((value) => Math.round(RANGE * (0.5 + (value - middle) * scale)));
  });
  return xs.map((x, node) => [x, ys[node]]);
}

/** @param {number} count @param {number[][]} edges @param {() => number} random */
function settle(count, edges, random) {
  const nodes = Array.from({ length: count }, () => ({
    x: 300 * random() - 150,
    y: 200 * random() - 100,
  }));
  const links = edges.map(([source, target]) => ({ source, target }));
  forceSimulation(nodes)
    .stop()
    .alphaDecay(0.03)
    .force("link", forceLink(links).distance(50))
    .force("charge", forceManyBody().strength(-300))
    .force("collide", forceCollide(24))
    .force("x", forceX().strength(0.06))
    .force("y", forceY().strength(0.06 * ASPECT))
    .tick(TICKS);
  return fitted(nodes);
}

/** Those that the graph keeps or, until it is edited, a layout. @param {Graph} graph @returns {Place[]} */
export function placesOf(graph) {
  const places = graph.places.length > 0 ? graph.places : known.get(graph);
  if (places) return places;
  const edges = edgesOf({ ...graph, directed: false }).filter(([from, to]) => from !== to);
  const random = forceSimulation().stop().randomSource();
  let best = { places: /** @type {Place[]} */ ([]), flaws: Infinity };
  const tries = Math.min(MOST_TRIES, NODES_IN_ALL_TRIES / graph.count);
  for (let tried = 0; tried < tries && best.flaws > 0; tried++) {
    const next = settle(graph.count, edges, random);
    const count = flaws(next, edges);
    if (count < best.flaws) best = { places: next, flaws: count };
  }
  known.set(graph, best.places);
  return best.places;
}
