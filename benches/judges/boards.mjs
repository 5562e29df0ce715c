// Boards that are hard for a search in different ways, and a judge's ways of writing them.

import { generator } from "../grids/mazes.mjs";

/** @typedef {(row: number, col: number, side: number) => boolean} Pattern whether a cell is open */

const random = generator(1);

/** @type {Record<string, Pattern>} */
const PATTERNS = {
  open: () => true,
  "30% walls": () => random() >= 0.3,
  "one corridor": (row, col, side) => row % 2 === 0 || col === (row % 4 === 1 ? side - 1 : 0),
  chequered: (row, col) => (row + col) % 2 === 0,
  // Thicker than any budget of breaks can cross, so that every state is searched.
  "goal walled in": (row, col, side) => Math.min(row, col) < side - Math.min(12, side >> 2),
};

/**
 * A square board in each pattern, with open corners, as rows of symbols.
 * @param {number} side
 * @param {string} symbols those of an open cell and a wall, with a blank between
 * @param {Record<string, [number, number]>} marks other symbols' cells; -1 is the last
 * @returns {[string, string[][]][]}
 */
export function boards(side, symbols, marks = {}, floors = 1) {
  const [open, wall] = symbols.split(" ");
  return Object.entries(PATTERNS).map(([name, isOpen]) => {
    const board = Array.from({ length: floors * side }, (_, row) =>
      Array.from({ length: side }, (_, col) => (isOpen(row % side, col, side) ? open : wall)),
    );
    board[0][0] = board.at(-1)[side - 1] = open;
    for (const [symbol, [row, col]] of Object.entries(marks)) board.at(row).splice(col, 1, symbol);
    return [name, board];
  });
}

/**
 * A square board of symbols drawn evenly.
 * @param {number} side @param {(string | number)[]} symbols @returns {[string, string[][]]}
 */
export function noise(side, symbols) {
  const pick = () => String(symbols[Math.floor(random() * symbols.length)]);
  return ["noise", Array.from({ length: side }, () => Array.from({ length: side }, pick))];
}

/** @param {string[][]} board @param {number} first @param {boolean} isRowFirst */
function listOnes(board, first, isRowFirst) {
  const cells = board.flatMap((symbols, row) =>
    symbols.flatMap((symbol, col) => (symbol === "1" ? [[row + first, col + first]] : [])),
  );
  const lines = cells.map((cell) => (isRowFirst ? cell : cell.toReversed()).join(" "));
  return [lines.length, ...lines].join("\n");
}

/** @type {Record<string, (board: string[][]) => string | number>} */
const PLACES = {
  N: (board) => board[0].length,
  joined: (board) => board.map((row) => row.join("")).join("\n"),
  spaced: (board) => board.map((row) => row.join(" ")).join("\n"),
  numbers: (board) => JSON.stringify(board.map((row) => row.map(Number))),
  strings: (board) => JSON.stringify(board.map((row) => row.join(""))),
  characters: (board) => JSON.stringify(board),
  floors: (board) =>
    board.map((row, at) => row.join("") + ((at + 1) % row.length ? "\n" : "\n\n")).join(""),
  xy: (board) => listOnes(board, 0, false),
  rowCol: (board) => listOnes(board, 1, true),
};

/**
 * Each board in `form`, whose `{places}` are those above.
 * @param {string} form @param {[string, string[][]][]} named @returns {[string, string][]}
 */
export function written(form, named) {
  const fill = (board) => form.replace(/\{(\w+)\}/g, (_, place) => String(PLACES[place](board)));
  return named.map(([name, board]) => [name, `${fill(board)}\n`]);
}
