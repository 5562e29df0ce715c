// The code that is shown for a puzzle's search: pseudocode, or a whole program for the 8-puzzle.

import { directionNames } from "../../grid.js";
import { programs } from "../../programs.js";
import { MISTAKE, pseudocode } from "../../pseudocode.js";

/** @import { Subject } from "../../kind.js" */
/** @import { Puzzle, PuzzleOutline } from "./frame.js" */

/** @param {Puzzle} puzzle */
export function programBodies(puzzle) {
  // As a number, since a literal with a leading zero would be octal or an error.
  const goal = Number(puzzle.goal.join(""));
  return {
    python: `GOAL = ${goal}

def bfs(start):
    dist = {start: 0}
    queue = deque([start]) @seeded
    while queue: @loop
        key = queue.popleft() @dequeued
        if key == GOAL:
            return dist[key] @found
        board = f"{key:09}"  # keep a leading 0
        r, c = divmod(board.index("0"), 3)
        for dr, dc in zip(DR, DC):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < 3 and 0 <= nc < 3): @outside
                continue
            tiles = list(board)
            tiles[r * 3 + c] = tiles[nr * 3 + nc]
            tiles[nr * 3 + nc] = "0"
            next_key = int("".join(tiles))
            if next_key in dist: @seen
                continue
            dist[next_key] = dist[key] + 1
            queue.append(next_key) @queued
    return -1 @exhausted

rows = [input().replace(" ", "") for _ in range(3)]
print(bfs(int("".join(rows))))`,
    java: `  static final int GOAL = ${goal};

  static int bfs(int start) {
    Map<Integer, Integer> dist = new HashMap<>();
    Queue<Integer> queue = new ArrayDeque<>();
    dist.put(start, 0);
    queue.add(start); @seeded
    while (!queue.isEmpty()) { @loop
      int key = queue.poll(); @dequeued
      if (key == GOAL) return dist.get(key); @found
      String board = Integer.toString(key);
      if (board.length() < 9) board = "0" + board;
      int blank = board.indexOf('0');
      for (int d = 0; d < 4; d++) {
        int nr = blank / 3 + DR[d], nc = blank % 3 + DC[d];
        if (nr < 0 || nr >= 3 || nc < 0 || nc >= 3) @outside
          continue;
        char[] tiles = board.toCharArray();
        tiles[blank] = tiles[nr * 3 + nc];
        tiles[nr * 3 + nc] = '0';
        int next = Integer.parseInt(new String(tiles));
        if (dist.containsKey(next)) continue; @seen
        dist.put(next, dist.get(key) + 1);
        queue.add(next); @queued
      }
    }
    return -1; @exhausted
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int start = 0;
    for (int i = 0; i < 9; i++)
      start = start * 10 + in.nextInt();
    System.out.println(bfs(start));
  }`,
    headers: ["iostream", "queue", "string", "unordered_map"],
    cpp: `const int GOAL = ${goal};

int bfs(int start) {
  unordered_map<int, int> dist;
  queue<int> q;
  dist[start] = 0;
  q.push(start); @seeded
  while (!q.empty()) { @loop
    int key = q.front(); q.pop(); @dequeued
    if (key == GOAL) return dist[key]; @found
    string board = to_string(key);
    if (board.length() < 9) board = "0" + board;
    int blank = board.find('0');
    for (int d = 0; d < 4; d++) {
      int nr = blank / 3 + DR[d], nc = blank % 3 + DC[d];
      if (nr < 0 || nr >= 3 || nc < 0 || nc >= 3) @outside
        continue;
      string tiles = board;
      swap(tiles[blank], tiles[nr * 3 + nc]);
      int next = stoi(tiles);
      if (dist.count(next)) continue; @seen
      dist[next] = dist[key] + 1;
      q.push(next); @queued
    }
  }
  return -1; @exhausted
}

int main() {
  int start = 0;
  for (int i = 0, tile; i < 9; i++) {
    cin >> tile;
    start = start * 10 + tile;
  }
  cout << bfs(start) << endl;
}`,
  };
}

/** @param {Subject<Puzzle, PuzzleOutline>} subject */
export function code(subject) {
  const { problem, outline, mistake } = subject;
  if (outline.board.hasProgram && outline.algorithm === "bfs" && !mistake)
    return programs(problem.order, programBodies(problem));
  const boundsCheck =
    mistake === "blank-wraps"
      ? `if the blank leaves the flat array: skip${MISTAKE} @outside`
      : "if the blank leaves the board: skip @outside";
  const recipe = {
    setUp: [`moves = ${directionNames(problem.order)}`],
    tryMove: [boundsCheck, "next = cur with the blank moved"],
    goal: "is the goal",
    isAtGoal: problem.tiles.every((tile, cell) => tile === problem.goal[cell]),
  };
  return { pseudocode: pseudocode(subject, recipe) };
}
