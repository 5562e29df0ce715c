// For each judge's problem, single cases of the largest size that it allows.

import { boards, noise, written } from "./boards.mjs";

const JOINED = "{N} {N}\n{joined}";
const SPACED = "{N} {N}\n{spaced}";
const [FIRST, LAST] = [0, -1].map((end) => [end, end]);

/** @param {number} first @param {number} last */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** @param {string} form @param {Parameters<typeof boards>} board */
const grid =
  (form, ...board) =>
  () =>
    written(form, boards(...board));

/** @param {string[]} inputs */
const literal =
  (...inputs) =>
  () =>
    inputs.map((input) => [`\`${input.replaceAll("\n", " / ")}\``, `${input}\n`]);

/** Six keys and their doors, spread over a board. @param {number} side */
const keysAndDoors = (side) =>
  Object.fromEntries(
    [..."abcdefABCDEF"].map((letter, at) => [letter, [2 + 2 * at, (7 * at) % (side >> 1)]]),
  );

/**
 * A walker in the middle of a board with walls all round, so that it never gets out.
 * @param {string} form @param {string} walker @param {string} hazard
 */
const trapped = (form, walker, hazard) => () => {
  const named = boards(1000, ". #", { [walker]: [500, 500], [hazard]: [2, 2] });
  const enclose = (row, at) => (at % 999 ? row.with(0, "#").with(-1, "#") : row.map(() => "#"));
  const enclosed = named.map(([name, board]) => [`${name}, no exit`, board.map(enclose)]);
  return written(form, [...named, ...enclosed]);
};

/** Two islands, as far apart or as large as can be. @param {string} form */
const islands = (form) => () => {
  const board = (isLand) =>
    range(0, 99).map((row) => range(0, 99).map((col) => (isLand(row, col) ? "1" : "0")));
  return written(form, [
    ["two corners", board((row, col) => (row + col) % 198 === 0)],
    ["two halves", board((row) => row !== 50)],
  ]);
};

/** @param {string} name @param {(at: number) => string} line */
const rectangles = (name, line) => [name, `100 100 100\n${range(0, 99).map(line).join("\n")}\n`];

const hideAndSeek = literal("0 100000", "100000 0", "1 99999", "0 27853", "65537 100000");

/** Each makes its inputs, as pairs of a name and a text. @type {Record<string, () => string[][]>} */
export const LARGEST = {
  "boj-2178": grid(JOINED, 100, "1 0"),
  "programmers-1844": grid("{numbers}", 100, "1 0"),
  "leetcode-1091": grid("{numbers}", 100, "0 1"),
  "cses-1193": grid(JOINED, 1000, ". #", { A: FIRST, B: LAST }),
  "atcoder-abc007-c": grid("{N} {N}\n1 1\n{N} {N}\n{joined}", 50, ". #"),
  "leetcode-1926": grid("maze = {characters}, entrance = [50,50]", 100, ". +", { ".": [50, 50] }),
  "programmers-169199": grid("{strings}", 100, ". D", { R: FIRST, G: [50, 50] }),
  "boj-7576": grid(SPACED, 1000, "0 -1", { 1: FIRST }),
  "boj-7569": grid("{N} {N} {N}\n{spaced}", 100, "0 -1", { 1: FIRST }, 100),
  "leetcode-994": grid("{numbers}", 10, "1 0", { 2: FIRST }),
  "boj-14940": grid(SPACED, 1000, "1 0", { 2: FIRST }),
  "leetcode-542": () => [
    ...grid("{numbers}", 100, "1 0", { 0: FIRST })(),
    ["one row", `[[0${",1".repeat(9999)}]]`],
    ["one column", `[[0]${",[1]".repeat(9999)}]`],
  ],
  "boj-2206": grid(JOINED, 1000, "0 1"),
  "boj-14442": grid("{N} {N} 10\n{joined}", 1000, "0 1"),
  "leetcode-1293": () => [10, 1600].flatMap((k) => grid(`grid = {numbers}, k = ${k}`, 40, "0 1")()),
  "boj-1600": grid(`30\n${SPACED}`, 200, "0 1"),
  "boj-1261": grid(JOINED, 100, "0 1"),
  "boj-4179": trapped(JOINED, "J", "F"),
  "boj-3055": grid(JOINED, 50, ". X", { S: [2, 2], D: LAST, "*": FIRST }),
  "cses-1194": trapped(JOINED, "A", "M"),
  "boj-1194": grid(JOINED, 50, ". #", { 0: FIRST, 1: LAST, ...keysAndDoors(50) }),
  "leetcode-864": grid("{strings}", 30, ". #", { "@": FIRST, ...keysAndDoors(30) }),
  "programmers-159993": grid("{strings}", 100, "O X", { S: FIRST, L: [-2, 0], E: LAST }),
  "boj-2667": grid("{N}\n{joined}", 25, "1 0"),
  "boj-1926": grid(SPACED, 500, "1 0"),
  "cses-1192": grid(JOINED, 1000, ". #"),
  "boj-1525": literal("8 6 7\n2 5 4\n3 0 1", "6 4 7\n8 5 0\n3 2 1", "1 2 3\n4 5 6\n8 7 0"),
  "leetcode-773": literal("[[4,5,0],[1,2,3]]", "[[1,2,3],[5,4,0]]"),
  "leetcode-200": grid("{characters}", 300, "1 0"),
  "leetcode-695": grid("{numbers}", 50, "1 0"),
  "boj-10026": () => written("{N}\n{joined}", [noise(100, [..."RGB"]), ...boards(100, "R G")]),
  "boj-2468": () => written("{N}\n{spaced}", [noise(100, range(1, 100)), ...boards(100, "100 99")]),
  "leetcode-1162": grid("{numbers}", 100, "0 1", { 1: FIRST }),
  "boj-17086": grid(SPACED, 50, "0 1", { 1: FIRST }),
  "leetcode-934": islands("{numbers}"),
  "boj-2146": () => [...islands("{N}\n{spaced}")(), ...grid("{N}\n{spaced}", 100, "1 0")()],
  "atcoder-abc088-d": grid(JOINED, 50, ". #"),
  "boj-14923": grid("{N} {N}\n1 1\n{N} {N}\n{spaced}", 1000, "0 1"),
  "boj-1012": grid("1\n{N} {N} {xy}", 50, "1 0"),
  "boj-1743": grid("{N} {N} {rowCol}", 100, "1 0"),
  "boj-2583": () => [
    rectangles("all but a column, 100 times", () => "0 0 99 100"),
    rectangles("a lattice", (at) => (at % 2 ? `${at} 0 ${at + 1} 100` : `0 ${at} 100 ${at + 1}`)),
    rectangles("a diagonal", (at) => `${at} ${at} ${at + 1} ${at + 1}`),
  ],
  "boj-4963": grid(`${SPACED}\n0 0`, 50, "1 0"),
  "boj-7562": literal("1\n300\n0 0\n299 299", "1\n300\n150 150\n0 0"),
  "boj-5427": trapped(`1\n${JOINED}`, "@", "*"),
  "boj-6593": grid("{N} {N} {N}\n{floors}0 0 0", 30, ". #", { S: FIRST, E: LAST }, 30),
  "boj-2665": grid("{N}\n{joined}", 50, "1 0"),
  "boj-4485": () => written("{N}\n{spaced}\n0", [noise(125, range(0, 9)), ...boards(125, "0 9")]),
  "boj-1697": hideAndSeek,
  "boj-13549": hideAndSeek,
  "boj-13913": hideAndSeek,
  "boj-12851": hideAndSeek,
  "boj-5014": literal(
    "1000000 1 1000000 1 1",
    "1000000 1 1000000 2 2",
    "1000000 1 2 499999 500001",
  ),
};
