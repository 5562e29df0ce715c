// Pseudocode, put together from the same parts as the search that runs.

/** @import { Subject } from "./listing.js" */
/** @typedef {string | false | undefined | Block[]} Block Lines; a nested list is indented. */

const WALL = 0;
const HAZARD = 4;
const MISTAKE = "  # mistake";

/** @type {Record<string, string>} */
const DIRECTIONS = { U: "up", D: "down", L: "left", R: "right" };
const CARRIED = { nothing: "", breaks: "breaks", jumps: "jumps", keys: "keys", lever: "pulled" };
const GOALS = {
  cell: "is the goal",
  anyExit: "is an exit",
  border: "is on the border",
  otherBorder: "is on the border and is not start",
  allKeys: "has every key",
  everywhere: "",
};
/** @type {Record<string, string | undefined>} */
const RANKS = { dijkstra: "dist", astar: "dist + estimate", greedy: "estimate" };
/** @type {Record<string, string | undefined>} */
const RESULTS = {
  spread: "the largest dist, or -1 if a cell is left",
  farthest: "every dist",
  regions: "the regions",
};

const DEEPENING = `bound = estimate(start)
while not search(start, 0): bound += 2

search(cur, dist):
  if dist + estimate(cur) > bound: return no path
  if cur is the goal: return the path
  for each move of the blank:
    if move is known to repeat a board: skip
    next = cur with the blank moved
    if search(next, dist + 1): return the path
  return no path`;

/** @type {(block: Block[], indent?: string) => string[]} */
const flatten = (block, indent = "") =>
  block.flatMap((it) => (Array.isArray(it) ? flatten(it, `${indent}  `) : it ? indent + it : []));

/** @param {Subject} subject */
const startingDist = ({ outline: { first }, mistake }) =>
  mistake?.startsWith("counts") ? 1 - first : first;

/** @param {Subject} subject */
export function pseudocode(subject) {
  // Every mistake is a change to BFS, whichever search the scene has.
  const algorithm = subject.mistake ? "bfs" : subject.outline.algorithm;
  if (algorithm === "auto") return "# The fastest method has no step-by-step code.";
  if (algorithm === "idastar") return DEEPENING;
  const search =
    algorithm === "bidirectional" ? fromBothEnds(subject) : fromOneEnd(subject, algorithm);
  return flatten([...setUp(subject), ...search]).join("\n");
}

/** @type {(subject: Subject) => Block[]} */
function setUp({ scene, outline: { maze }, mistake }) {
  const { moves, order, floors, start, cells } = scene;
  const carry = maze?.mechanics.carry ?? "nothing";
  return [
    mistake === "swaps-rows-cols" && `swap rows and columns${MISTAKE}`,
    `moves = ${moves === "knight" ? "8 knight jumps" : [...order].map((it) => DIRECTIONS[it]).join(", ")}`,
    (moves === "king" || moves === "octile") && "moves += 4 diagonals",
    floors > 1 && "moves += floor below, floor above",
    carry === "jumps" && moves !== "knight" && "moves += 8 knight jumps",
    CARRIED[carry] && `a state is (cell, ${CARRIED[carry]})`,
    maze?.brushes.includes(HAZARD) && "lost = the dist of each cell from the nearest hazard",
    start !== undefined &&
      [WALL, HAZARD].includes(cells[start]) &&
      "if start is blocked: return no path @blocked",
  ];
}

/**
 * Makes `next` from `cur`, or skips the move.
 * @type {(subject: Subject) => Block[]}
 */
function tryMove(subject) {
  const { scene, mistake } = subject;
  const { maze } = subject.outline;
  if (!maze) {
    return [
      mistake === "blank-wraps"
        ? `if the blank leaves the flat array: skip${MISTAKE} @outside`
        : "if the blank leaves the board: skip @outside",
      "next = cur with the blank moved",
    ];
  }
  const { carry, gait } = maze.mechanics;
  const entersWalls = carry === "breaks" || gait === "dig";
  const isGoalWalled = scene.goal !== undefined && scene.cells[scene.goal] === WALL;
  const turn = startingDist(subject) ? "cur.dist" : "cur.dist + 1";
  return [
    "next = cur + move",
    "if next is off the board: skip @outside",
    entersWalls
      ? isGoalWalled && "if next is the goal and is a wall: skip @wall"
      : "if next is a wall: skip @wall",
    ...(carry === "breaks" || carry === "jumps"
      ? [
          carry === "breaks" ? "if next is a wall:" : "if move is a jump:",
          [`if cur.${carry} == ${maze.planes - 1}: skip @spent`, `next.${carry} += 1`],
        ]
      : []),
    carry === "keys" && "if next is a door without its key: skip @locked",
    carry === "keys" && "if next is a key: add it to next.keys",
    carry === "lever" && "if next is the lever: next.pulled = true",
    scene.moves === "octile" && "if move cuts a wall's corner: skip @corner",
    gait === "slide" && "while next + move is open: next += move",
    maze.brushes.includes(HAZARD) &&
      (mistake === "hazard-tie"
        ? `if ${turn} > lost[next]: skip${MISTAKE} @unsafe`
        : `if ${turn} >= lost[next]: skip @unsafe`),
    gait === "dig" && "cost = 1 if next is a wall, else 0",
    scene.moves === "octile" && "cost = √2 if move is diagonal, else 1",
  ];
}

/** @type {(subject: Subject, algorithm: string) => Block[]} */
function fromOneEnd(subject, algorithm) {
  const { scene, outline, mistake } = subject;
  const { origin = "start", goal = "cell", carry, gait } = outline.maze?.mechanics ?? {};
  /** @type {(id: string) => string} */
  const flag = (id) => (mistake === id ? MISTAKE : "");
  const takesNewest = algorithm === "dfs" || mistake === "uses-stack";
  const rank = RANKS[algorithm];
  const isDeque = gait === "dig" && !rank && !takesNewest;
  const improves = isDeque || (rank && algorithm !== "greedy");
  const marksLate = mistake === "marks-on-dequeue";
  const marksEarly = !improves && !marksLate;
  const frontier = rank ? "heap" : isDeque ? "deque" : algorithm === "dfs" ? "stack" : "queue";
  const cost = gait === "dig" || scene.moves === "octile" ? "cost" : 1;
  const dist = startingDist(subject);
  const marked = mistake === "flat-visited" ? "next.cell" : "next";
  const take = rank ? `pop_least(${rank})` : takesNewest ? "pop_back()" : "pop_front()";

  const seed = [
    `start.dist = ${dist}${dist === outline.first ? "" : MISTAKE}`,
    `${marksEarly ? "mark start; " : ""}${frontier}.push(start) @seeded${origin === "regions" ? " @reseeded" : ""}`,
  ];
  const loop = [
    `while ${frontier} is not empty: @loop`,
    [
      `cur = ${frontier}.${take}${flag("uses-stack")} @dequeued`,
      improves && "if cur was queued again for less: skip @discarded",
      marksLate && `mark cur${MISTAKE}`,
      origin === "regions" && "add cur to the region",
      GOALS[goal] && `if cur ${GOALS[goal]}${carry === "lever" ? " and cur.pulled" : ""}:`,
      GOALS[goal] && ["return cur.dist @found"],
      "for move in moves:",
      [
        ...tryMove(subject),
        improves
          ? `if next.dist <= cur.dist + ${cost}: skip @seen`
          : `if ${marked} is marked: skip${flag("flat-visited")} @seen`,
        `next.dist = cur.dist + ${cost}`,
        ...(isDeque
          ? [
              "if cost == 0: deque.push_front(next) @queued-free @improved-free",
              "else: deque.push_back(next) @queued @improved",
            ]
          : [`${marksEarly ? `mark ${marked}; ` : ""}${frontier}.push(next) @queued @improved`]),
      ],
    ],
  ];
  const sources =
    mistake === "single-source" ? `the first source only:${MISTAKE}` : "every source:";
  return [
    improves && "every dist = ∞",
    ...{
      start: [...seed, ...loop],
      sources: [
        flag("single-source") && "mark every source",
        `for start in ${sources}`,
        seed,
        ...loop,
      ],
      regions: [
        "for start in every open cell:",
        ["if start is marked: skip", "start a new region", ...seed, ...loop],
      ],
    }[origin],
    `return ${RESULTS[outline.count] ?? "no path"} @exhausted`,
  ];
}

/** @type {(subject: Subject) => Block[]} */
function fromBothEnds(subject) {
  const { scene, outline } = subject;
  const isThere = outline.maze
    ? scene.start === scene.goal
    : `${scene.cells}` === `${scene.target}`;
  return [
    "mark start and goal, each for its side",
    "forward = [start]; backward = [goal] @seeded",
    "while no side is empty:",
    [
      "side = the shorter one; on a tie, take turns",
      "for each entry now in side: @loop",
      [
        "cur = side.pop_front() @dequeued",
        isThere && "if start is the goal: return [start] @found",
        "for move in moves:",
        [
          ...tryMove(subject),
          "if this side marked next: skip @seen",
          "if the other side marked next: @met",
          ["return the two paths, joined @found"],
          "mark next; side.push(next) @queued",
        ],
      ],
    ],
    "return no path @exhausted",
  ];
}
