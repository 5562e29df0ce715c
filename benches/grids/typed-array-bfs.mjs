// The stated baseline: the BFS that a careful JavaScript programmer would write.

/**
 * Cells of a shortest corner-to-corner path, start first; empty when there is none.
 * @param {import("./mazes.mjs").Maze} maze
 */
export function typedArrayBfs({ rows, cols, open }) {
  const width = cols + 2;
  const parent = new Int32Array((rows + 2) * width); // 0 wall, -1 unvisited
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) parent[(r + 1) * width + c + 1] = -open[r * cols + c];
  }
  const start = width + 1;
  const goal = rows * width + cols;
  if (!parent[start]) return new Uint32Array();
  const queue = new Int32Array(rows * cols);
  let head = 0;
  let tail = 0;
  queue[tail++] = start;
  parent[start] = start;
  while (head < tail) {
    const at = queue[head++];
    if (at === goal) break;
    if (parent[at - width] < 0) {
      parent[at - width] = at;
      queue[tail++] = at - width;
    }
    if (parent[at + width] < 0) {
      parent[at + width] = at;
      queue[tail++] = at + width;
    }
    if (parent[at - 1] < 0) {
      parent[at - 1] = at;
      queue[tail++] = at - 1;
    }
    if (parent[at + 1] < 0) {
      parent[at + 1] = at;
      queue[tail++] = at + 1;
    }
  }
  if (parent[goal] <= 0) return new Uint32Array();
  let first = queue.length; // the queue is spent: write the path into its end, backwards
  for (let at = goal, cell = rows * cols - 1; ; at = parent[at]) {
    queue[--first] = cell;
    if (at === start) break;
    const step = parent[at] - at;
    cell += step === width ? cols : step === -width ? -cols : step;
  }
  return new Uint32Array(queue.subarray(first));
}
