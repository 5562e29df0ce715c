// Whole-board edits under every rule set.

import assert from "node:assert/strict";
import { mock, test } from "node:test";
import * as core from "../../build/core.js";
import { solvePuzzle } from "../../www/entries/api.js";
import { outline, SCENES, sceneOf, watch, write } from "./searches.js";

// The edits draw their seeds from Math.random.
let seed = 1;
mock.method(Math, "random", () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
});
const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

const edit = (scene, change) => core.edit(scene, { [scene.kind]: change });
const resize = (scene, rows, cols, floors = 1) => edit(scene, { resize: { rows, cols, floors } });
const corridors = (scene, withLoops) => edit(scene, { corridors: { withLoops } });
const shuffle = (scene, hard) => edit(scene, { shuffle: { hard } });
const slide = (scene, cell) => edit(scene, { slide: { cell } });

const anyNode = ({ count }) => between(0, count - 1);
/** The page gives every node a place before it adds one. */
const withNode = (scene, from) => {
  const placed = { ...scene, places: Array(scene.count).fill([0, 0]) };
  return { ...edit(placed, { addNode: { place: [1, 2], from } }), places: [] };
};

const EDITS = {
  graph: [
    (scene) => edit(scene, { toggleEdge: [anyNode(scene), anyNode(scene)] }),
    (scene) => withNode(scene, anyNode(scene)),
    (scene) => (scene.count > 1 ? edit(scene, { removeNode: anyNode(scene) }) : scene),
    (scene) => (outline(scene).board.hasStart ? edit(scene, { start: anyNode(scene) }) : scene),
    (scene) => (outline(scene).board.takesGoal ? edit(scene, { goal: anyNode(scene) }) : scene),
  ],
  maze: [
    (scene) => {
      const floors = outline(scene).board.hasFloors ? between(1, 3) : 1;
      return resize(scene, between(1, 9), between(1, 9), floors);
    },
    (scene) => edit(scene, "clear"),
    (scene) => edit(scene, { scatter: { percent: between(0, 4) * 25 } }),
    (scene) => corridors(scene, Math.random() < 0.5),
  ],
  puzzle: [
    (scene) => resize(scene, between(2, 10), between(2, 10)),
    (scene) => shuffle(scene, Math.random() < 0.5),
    (scene) => slide(scene, between(0, scene.tiles.length - 1)),
  ],
  line: [(scene) => edit(scene, { set: { start: between(0, 99), goal: between(0, 99) } })],
};

for (const original of SCENES) {
  test(`${original.rules}: edits keep a scene that runs, and that its text and link restore`, () => {
    const edits = EDITS[original.kind];
    let scene = original;
    for (let round = 0; round < 100; round++) {
      scene = edits[between(0, edits.length - 1)](round % 5 ? scene : original);
      const { omissions, board } = outline(scene);
      const text = write(scene);
      if (scene.kind === "puzzle") assert.ok(board.isSolvable, text);
      else watch(scene, (_, solution) => assert.ok(solution.answer >= -1, text));
      assert.deepEqual(
        core.readLink(core.writeLink({ cases: [scene], case: 0 })).cases,
        [scene],
        text,
      );
      // A described maze's text holds its cells, and the link what they mean.
      // A plain graph's text names its nodes in the order of its edges.
      if (omissions.length === 0 && !scene.description && scene.rules !== "graph")
        assert.deepEqual(sceneOf(text, scene.rules), scene, text);
    }
  });
}

/** The open cells, the pairs of them that touch, and the regions that they make. */
function census({ rows, cols, cells }) {
  const open = [...cells.keys()].filter((cell) => cells[cell] !== 0);
  const across = open.filter((cell) => (cell + 1) % cols > 0 && cells[cell + 1]);
  const down = open.filter((cell) => cells[cell + cols]);
  const text = `${rows} ${cols}\n${[...cells].map((kind, cell) => `${kind ? "." : "#"}${(cell + 1) % cols ? "" : "\n"}`).join("")}`;
  const regions = core.solve(text, { rules: "cses-1192" }).answer;
  return { regions, loops: across.length + down.length - open.length + regions };
}

test("a perfect maze is connected and has no loops, at every size", () => {
  for (let rows = 1; rows <= 12; rows++) {
    for (let cols = 1; cols <= 12; cols++) {
      const scene = corridors(resize(SCENES[0], rows, cols, 1), false);
      assert.deepEqual(census(scene), { regions: 1, loops: 0 }, write(scene));
      assert.ok(scene.cells.filter(Boolean).length >= (rows * cols) / 3, write(scene));
    }
  }
});

test("a maze reaches a start and a goal that stand anywhere", () => {
  for (let round = 0; round < 500; round++) {
    const blank = resize(SCENES[0], between(1, 9), between(1, 9), 1);
    const [start, goal] = [0, 0].map(() => between(0, blank.cells.length - 1));
    const scene = corridors({ ...blank, start, goal }, false);
    assert.ok(scene.cells[start] && scene.cells[goal]);
    assert.equal(census(scene).regions, 1, write(scene));
  }
});

test("a maze with loops is connected and has some", () => {
  const { regions, loops } = census(corridors(resize(SCENES[0], 21, 30, 1), true));
  assert.ok(regions === 1 && loops > 0);
});

test("every shuffle can be solved, whatever the goal, and is not the goal", () => {
  const goals = [
    [
      [2, 1],
      [0, 3],
    ],
    [
      [5, 0, 1],
      [2, 4, 3],
    ],
    [
      [1, 2, 3],
      [8, 0, 4],
      [7, 6, 5],
    ],
  ];
  for (const goal of goals) {
    const scene = sceneOf(JSON.stringify(goal), "tiles", { goal });
    for (let round = 0; round < 40; round++) {
      const text = write(shuffle(scene, round % 2 === 0));
      assert.ok(solvePuzzle(text, { goal, algorithm: "bidirectional" }).answer > 0, text);
    }
  }
});

test("a slide pushes the tiles in line with the blank, and no others", () => {
  const scene = sceneOf("0 1 2\n3 4 5\n6 7 8", "boj-1525");
  const slid = (cell) => slide(scene, cell).tiles.join("");
  assert.deepEqual([2, 6, 4, 0].map(slid), ["120345678", "312645078", "012345678", "012345678"]);
  assert.throws(() => slid(9), { code: "bad-option" });
});
