// Every number in the sample post's prose, against a naive search of the post's own boards.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, solve } from "../../dist/index.js";

await init();

const read = (name) => readFileSync(new URL(`../../www/static/${name}`, import.meta.url), "utf8");
const POSTS = { English: read("post.html"), Korean: read("post.ko.html") };
const WAYS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const SOLVED = "123456780";

const boardOf = (id) =>
  new RegExp(`id="${id}"[^>]*><pre>\\n([^<]*)\\n</pre>`).exec(POSTS.English)[1];
const stepOf = (id) =>
  Number(new RegExp(`id="${id}"[^>]* (?:data-step|steps)="(\\d+)"`).exec(POSTS.English)[1]);
const tilesOf = (id) => boardOf(id).replace(/\s/g, "");
const factorial = (n) => (n ? n * factorial(n - 1) : 1);

/** Its cells are numbered row by row. */
function mazeOf(text) {
  const rows = text.split("\n").slice(1);
  const [cells, cols] = [rows.join(""), rows[0].length];
  const neighbours = (cell) =>
    WAYS.map(([down, right]) => [Math.floor(cell / cols) + down, (cell % cols) + right])
      .filter(([row, col]) => (rows[row]?.[col] ?? "#") !== "#")
      .map(([row, col]) => row * cols + col);
  return { start: cells.indexOf("A"), goal: cells.indexOf("B"), cols, neighbours };
}

const GRID = mazeOf("3 3\n...\n...\n...");

function slides(tiles) {
  const swapped = (cell) =>
    tiles.replace(new RegExp(`[0${tiles[cell]}]`, "g"), (it) => (it === "0" ? tiles[cell] : "0"));
  return GRID.neighbours(tiles.indexOf("0")).map(swapped);
}

/** All that is queued, in order, until the goal is taken. */
function search({ start, goal, neighbours }, { steps = Infinity, marksLate = false } = {}) {
  const queue = [{ state: start, distance: 0 }];
  const seen = new Set([start]);
  let taken = 0;
  while (taken < Math.min(steps, queue.length)) {
    const { state, distance } = queue[taken++];
    if (state === goal) return { queue, taken, answer: distance, waiting: queue.slice(taken) };
    seen.add(state);
    for (const next of neighbours(state).filter((it) => !seen.has(it))) {
      queue.push({ state: next, distance: distance + 1 });
      if (!marksLate) seen.add(next);
    }
  }
  return { queue, taken, answer: -1, waiting: queue.slice(taken) };
}

function inversions(tiles) {
  const numbers = [...tiles.replace("0", "")];
  return numbers.flatMap((tile, at) => numbers.slice(at).filter((later) => later < tile)).length;
}

const maze = mazeOf(boardOf("wave"));
const floor = mazeOf(boardOf("late"));
const easy = { start: tilesOf("easy"), goal: SOLVED, neighbours: slides };
const everyBoard = search({ start: SOLVED, neighbours: slides }).queue;
const farthest = everyBoard.filter(({ distance }) => distance === everyBoard.at(-1).distance);
const stuck = search({ ...easy, start: tilesOf("stuck") });

const waitingAt = (id, problem = maze) => search(problem, { steps: stepOf(id) }).waiting;
const distancesAt = (id) => [...new Set(waitingAt(id).map(({ distance }) => distance))];
/** The step, how many wait, and their distances. */
const ringAt = (id) => [stepOf(id), waitingAt(id).length, ...distancesAt(id)];
/** The answers of the maze with each of its cells of one kind turned into another. */
const answersWith = (from, to) =>
  [...boardOf("yours").matchAll(from)].map(
    ({ index, input }) =>
      search(mazeOf(input.slice(0, index) + to + input.slice(index + 1))).answer,
  );

/** The numbers that each paragraph may and must have, by its id. */
const NUMBERS = {
  detour: [Math.floor(maze.goal / maze.cols) - Math.floor(maze.start / maze.cols)],
  seed: distancesAt("seed"),
  "first-step": ringAt("first-step"),
  seen: distancesAt("seen"),
  "first-ring": [...ringAt("first-ring"), distancesAt("first-ring")[0] - 1],
  "second-ring": ringAt("second-ring").slice(1),
  arrival: [search(maze).taken - 1],
  path: [search(maze, { steps: stepOf("path") }).answer],
  "two-distances": [stepOf("order"), ...distancesAt("order")],
  proof: [distancesAt("order")[0] - 1, ...distancesAt("order")],
  longer: [
    search(maze).answer,
    solve(boardOf("depth-first"), { rules: "cses-1193", algorithm: "dfs" }).answer,
  ],
  copies: [search(floor).taken, search(floor, { marksLate: true }).taken],
  slides: [SOLVED.length - 1, search(easy).answer],
  "one-slide": [waitingAt("one-slide", easy).length],
  "two-slides": [waitingAt("two-slides", easy).length],
  "three-slides": [waitingAt("three-slides", easy).length, search(easy).answer],
  size: [everyBoard.length, farthest[0].distance, farthest.length],
  fifteen: [4 * 4 - 1, Math.round(factorial(4 * 4) / 2 / 1e12)],
  parity: [inversions(SOLVED), inversions(tilesOf("stuck")), GRID.cols - 1],
  half: [factorial(SOLVED.length), stuck.taken, stuck.answer],
  shortcut: [search(maze).answer, Math.min(...answersWith(/#/g, "."))],
};

const sorted = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

for (const [language, post] of Object.entries(POSTS)) {
  test(`every number in the ${language} post is true`, () => {
    const found = {};
    for (const [, , attributes, content] of post.matchAll(
      /<(p|li|h1|h2|figcaption)\b([^>]*)>(.*?)<\/\1>/gs,
    )) {
      const numerals = content.replace(/<[^>]+>/g, "").match(/-?\d+(,\d{3})*/g);
      const id = /id="([^"]+)"/.exec(attributes)?.[1] ?? content;
      if (numerals) found[id] = sorted(numerals.map((it) => Number(it.replaceAll(",", ""))));
    }
    const expected = Object.entries(NUMBERS).map(([id, numbers]) => [id, sorted(numbers)]);
    assert.deepEqual(found, Object.fromEntries(expected));
  });
}

test("what it says without numbers is true too", () => {
  assert.equal(waitingAt("arrival")[0].state, maze.goal);
  assert.ok(waitingAt("three-slides", easy).some(({ state }) => state === SOLVED));
  assert.ok(farthest.some(({ state }) => state === tilesOf("hardest")));
  assert.equal(search(floor, { marksLate: true }).answer, search(floor).answer);
  assert.ok(answersWith(/\./g, "#").includes(-1), "one wall cuts the goal off");
  for (const id of ["problem", "order", "listing", "depth-first", "maze-tree", "yours"])
    assert.equal(boardOf(id), boardOf("wave"), id);
  assert.equal(boardOf("tree"), boardOf("easy"));
});

test("both languages have the same figures, steps and program", () => {
  const shared = /<bfs-playground .*?<\/bfs-playground>|<li [^>]*>|<pre class="code".*?<\/pre>/gs;
  const [english, korean] = [POSTS.English, POSTS.Korean].map((post) => post.match(shared));
  assert.ok(english.length > 20);
  assert.deepEqual(korean, english);
});

const hasPython = spawnSync("python3", ["--version"]).status === 0;

test("its Python solves its maze", { skip: !hasPython && "needs python3" }, () => {
  const program = /<pre class="code"[^>]*>(.*?)<\/pre>/s
    .exec(POSTS.English)[1]
    .replace(/<[^>]+>/g, "");
  const cells = boardOf("wave").split("\n").slice(1).join("");
  const moves = JSON.stringify([...cells].map((_, cell) => maze.neighbours(cell)));
  const calls = [maze.goal, cells.indexOf("#")].map(
    (goal) => `print(bfs(${maze.start}, ${goal}, ${moves}.__getitem__))`,
  );
  const output = execFileSync("python3", ["-c", [program, ...calls].join("\n")], {
    encoding: "utf8",
  });
  assert.deepEqual(output.trim().split(/\s+/).map(Number), [search(maze).answer, -1]);
});
