// The five benchmark mazes, as { rows, cols, open }, to be walked from corner to corner. `side` is odd.
import { typedArrayBfs } from "./typed-array-bfs.mjs";

/** @typedef {{ rows: number, cols: number, open: Uint8Array }} Maze */

/** @param {number} seed */
export function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b9) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** @param {number} side */
export function openField(side) {
  return { rows: side, cols: side, open: new Uint8Array(side * side).fill(1) };
}

/** @param {number} side @param {number} seed */
export function randomWalls(side, seed = 1) {
  const random = generator(seed);
  for (;;) {
    const maze = {
      rows: side,
      cols: side,
      open: new Uint8Array(side * side).map(() => random() >= 0.3),
    };
    if (typedArrayBfs(maze).length) return maze;
  }
}

/**
 * A depth-first maze: long corridors, and exactly one route between any two cells.
 * @param {number} side
 * @param {number} seed
 */
export function perfectMaze(side, seed = 1) {
  const random = generator(seed);
  const open = new Uint8Array(side * side);
  const stack = [0];
  open[0] = 1;
  while (stack.length) {
    const at = stack.at(-1);
    const [row, col] = [Math.floor(at / side), at % side];
    const steps = [
      row > 1 && -side,
      row < side - 2 && side,
      col > 1 && -1,
      col < side - 2 && 1,
    ].filter((step) => step && !open[at + 2 * step]);
    if (!steps.length) {
      stack.pop();
      continue;
    }
    const step = steps[Math.floor(random() * steps.length)];
    open[at + step] = open[at + 2 * step] = 1;
    stack.push(at + 2 * step);
  }
  return { rows: side, cols: side, open };
}

/**
 * Random walls, cut by two long walls whose gaps force the path to wind like an S.
 * @param {number} side
 * @param {number} seed
 */
export function longDetour(side, seed = 1) {
  const maze = randomWalls(side, seed);
  const [upper, lower] = [Math.floor(side / 3), Math.floor((2 * side) / 3)];
  const gap = Math.ceil(side / 20);
  maze.open.fill(0, upper * side, (upper + 1) * side - gap);
  maze.open.fill(0, lower * side + gap, (lower + 1) * side);
  return maze;
}

/**
 * Random walls, cut in two: start and goal each lie in a large region, and there is no path.
 * @param {number} side
 * @param {number} seed
 */
export function noPath(side, seed = 1) {
  const maze = randomWalls(side, seed);
  const middle = Math.floor(side / 2);
  maze.open.fill(0, middle * side, (middle + 1) * side);
  return maze;
}
