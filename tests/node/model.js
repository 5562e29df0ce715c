// A search played from its start on plain arrays. From a trace it takes only which moves are legal,
// where they lead, and the estimates; the order, the marks and the distances are its own.

import assert from "node:assert/strict";

/** Costs are whole numbers, so that equal sums of √2 tie. */
const UNIT = 2 ** 36;
const DIAGONAL = Math.floor(Math.SQRT2 * UNIT);
const [WALL, SOURCE, FIRST_LEVEL] = [0, 3, 32];
const [WAITING, DONE, BACKWARD] = [1, 2, 4];

const keyOf = ({ cell, plane, tiles }) => `${cell} ${plane} ${tiles}`;

export class Model {
  nodes = [];
  frontier = [];
  best = new Map();

  constructor(scene, outline) {
    Object.assign(this, { scene, outline, mechanics: outline.board.mechanics ?? {} });
    const { kind, cells = [], tiles, start, goal } = scene;
    const board = (tiles) => ({ cell: tiles.indexOf(0), tiles: [...tiles] });
    const ends =
      kind === "puzzle" ? [board(tiles), board(goal)] : [{ cell: start }, { cell: goal }];
    if (kind === "graph") this.seedGraph();
    else if (ends[0].cell !== undefined) this.push(ends[0]);
    if (scene.algorithm === "bidirectional") this.push({ ...ends[1], backward: true });
    for (const cell of cells.keys()) {
      if (cells[cell] === SOURCE) this.push({ cell });
    }
    this.reseed();
  }

  seedGraph() {
    const { question, neighbours, hasStart } = this.outline.board;
    const targets = neighbours.flat();
    if (question === "acyclic")
      this.degrees = neighbours.map((_, node) => targets.filter((it) => it === node).length);
    if (question === "components" || question === "bipartite")
      this.mechanics = { origin: "regions" };
    else if (!this.degrees) this.push({ cell: hasStart ? this.scene.start : this.scene.pass });
    for (const [cell, degree] of this.degrees?.entries() ?? [])
      if (degree === 0) this.push({ cell });
  }

  get isRecursive() {
    return this.scene.algorithm === "recursive-dfs";
  }

  /** A call that has made no other returns. */
  endStep() {
    if (this.isRecursive && this.frontier[0] === this.current) this.frontier.shift().isDone = true;
  }

  play({ phase, current, neighbour, head, tail }) {
    if (phase.kind === "seeded") return;
    if (phase.kind === "checked") return this.check(phase, neighbour);
    if (phase.kind === "dequeued") return this.dequeue(current.backward);
    const isStale = this.best.get(keyOf(this.current)).cost < this.current.cost;
    assert.equal(phase.kind === "discarded", isStale && head.length + tail.length > 0);
    this.endStep();
    this.reseed();
  }

  dequeue(backward) {
    this.current = this.frontier.find((node) => node.backward === backward);
    if (this.isRecursive) return;
    this.frontier = this.frontier.filter((node) => node !== this.current);
    this.current.isDone = true;
  }

  check({ move, result }, neighbour) {
    assert.equal(Boolean(neighbour), ["queued", "improved", "seen", "met"].includes(result));
    assert.equal(move, this.current.tried++);
    const next = this.outline.board.neighbours?.[this.current.cell][move];
    if (this.degrees) assert.equal(result, --this.degrees[next] > 0 ? "waits" : "queued");
    if (neighbour && next !== undefined) assert.equal(neighbour.cell, next);
    if (!neighbour) return;
    const { backward, cell } = this.current;
    if (this.scene.kind === "maze" && this.mechanics.style !== "slide") {
      const { floors, rows, cols } = this.outline.board.moves[move];
      const offset = (floors * this.scene.rows + rows) * this.scene.cols + cols;
      assert.equal(neighbour.cell, cell + offset);
    }

    const cost = this.current.cost + this.costOf(cell, neighbour.cell, move);
    const known = this.best.get(keyOf(neighbour));
    const improves = this.isDeque || ["dijkstra", "astar"].includes(this.scene.algorithm);
    let expected = "seen";
    if (!known) expected = "queued";
    else if (known.backward !== backward) expected = "met";
    else if (improves && cost < known.cost) expected = "improved";
    assert.equal(result, expected);
    if (["queued", "improved"].includes(expected)) this.push({ ...neighbour, backward, cost });
  }

  get isDeque() {
    return (
      (this.mechanics.style === "dig" || this.scene.rules === "boj-13549") &&
      this.scene.algorithm === "bfs"
    );
  }

  costOf(from, to, move) {
    const { kind, rules, moves, cells, cols } = this.scene;
    const isDoubling = move === undefined ? to === 2 * from : move === 2;
    if (kind === "line") return rules === "boj-13549" && isDoubling ? 0 : UNIT;
    if (this.mechanics.style === "pay") return (cells[to] - FIRST_LEVEL) * UNIT;
    if (this.mechanics.style === "dig") return cells[to] === WALL ? UNIT : 0;
    const isDiagonal = from % cols !== to % cols && Math.abs(from - to) !== 1;
    return moves === "octile" && isDiagonal ? DIAGONAL : UNIT;
  }

  /** A trace has estimates only as floats, which is too coarse to break ties between diagonals. */
  exactEstimate({ cell, estimate = 0 }) {
    if (Number.isInteger(estimate)) return estimate * UNIT;
    const { goal, cols } = this.scene;
    const rowsApart = Math.abs(Math.floor(cell / cols) - Math.floor(goal / cols));
    const colsApart = Math.abs((cell % cols) - (goal % cols));
    return Math.abs(rowsApart - colsApart) * UNIT + Math.min(rowsApart, colsApart) * DIAGONAL;
  }

  push(state) {
    const { algorithm } = this.scene;
    const node = { plane: 0, tiles: [], backward: false, cost: 0, region: this.regions, ...state };
    node.tried = 0;
    node.estimate = algorithm === "dijkstra" ? 0 : this.exactEstimate(state);
    this.nodes.push(node);
    this.best.set(keyOf(node), node);
    const isFree = this.isDeque && node.cost === this.current?.cost;
    this.frontier[algorithm === "dfs" || this.isRecursive || isFree ? "unshift" : "push"](node);
    if (["dijkstra", "astar", "greedy"].includes(algorithm)) {
      const rank = ({ cost, estimate }) => (algorithm === "greedy" ? 0 : cost) + estimate;
      this.frontier.sort((a, b) => rank(a) - rank(b) || a.estimate - b.estimate);
    }
  }

  reseed() {
    if (this.mechanics.origin !== "regions" || this.frontier.length > 0) return;
    const isDry = (kind) => this.scene.rules !== "boj-2468" || kind - FIRST_LEVEL > this.scene.pass;
    const isNew = (kind, cell) =>
      kind !== WALL && isDry(kind) && !this.nodes.some((node) => node.cell === cell);
    const cell = (this.scene.cells ?? this.outline.board.neighbours).findIndex(isNew);
    if (this.outline.board.question !== "bipartite") this.regions = (this.regions ?? 0) + 1;
    if (cell >= 0) this.push({ cell });
  }

  labelOf({ cost, backward }) {
    return cost / UNIT + (backward ? 0 : this.outline.startDistance);
  }

  /** What a replay should show now. Once it is over, `path` counts up from the start. */
  picture(path = []) {
    const entry = (node) => ({ ...node, label: this.labelOf(node) });
    const { planes = 1, highest } = this.outline.board;
    const cellCount =
      (this.scene.cells ?? this.scene.tiles)?.length ?? this.scene.count ?? highest + 1;
    const status = new Uint8Array(cellCount * (planes > 1 ? planes + 1 : 1));
    const labels = new Array(status.length).fill(0);
    for (const node of this.nodes) {
      const label = node.region ?? this.labelOf(node);
      for (const layer of planes > 1 ? [0, node.plane + 1] : [0]) {
        const index = layer * cellCount + node.cell;
        labels[index] = status[index] ? Math.min(labels[index], label) : label;
        status[index] |= (node.isDone ? DONE : WAITING) | (node.backward ? BACKWARD : 0);
      }
    }
    let cost = 0;
    path.forEach((cell, index) => {
      if (index > 0) cost += this.costOf(path[index - 1], cell);
      const isShown = index === path.indexOf(cell) || index === path.length - 1;
      if (isShown) labels[cell] = this.labelOf({ cost });
    });
    const current = this.current && entry(this.current);
    return { current, frontier: this.frontier.map(entry), status, labels };
  }
}
