// Complete programs for the plain maze and the 8-puzzle, with the scene's choices written in.

/** @import { Scene } from "../../build/core.js" */
/** @import { Subject } from "./listing.js" */
/** @typedef {"python" | "java" | "cpp"} Language */

/** @param {Subject} subject */
export const hasPrograms = ({ scene: { rules, moves, rows, cols }, outline, mistake }) =>
  !mistake &&
  outline.algorithm === "bfs" &&
  (rules === "boj-2178"
    ? moves === "orthogonal"
    : rules === "boj-1525" && rows === 3 && cols === 3);

/** @type {(scene: Scene, language: Language) => string} */
export function program(scene, language) {
  /** @type {(less: string, more: string) => string} */
  const steps = (less, more) =>
    [...scene.order].map((it) => (it === less ? -1 : it === more ? 1 : 0)).join(", ");
  const [dr, dc] = [steps("U", "D"), steps("L", "R")];
  const directions = {
    python: `DR = [${dr}]\nDC = [${dc}]`,
    java: `  static final int[] DR = {${dr}};\n  static final int[] DC = {${dc}};`,
    cpp: `const int DR[] = {${dr}};\nconst int DC[] = {${dc}};`,
  }[language];
  const body = scene.rules === "boj-2178" ? maze(scene) : puzzle(scene);
  return {
    python: `from collections import deque\n\n${directions}\n${body.python}`,
    java: `import java.util.*;\n\npublic class Main {\n${directions}\n${body.java}\n}`,
    cpp: `${body.headers.map((name) => `#include <${name}>\n`).join("")}using namespace std;\n\n${directions}\n${body.cpp}`,
  }[language];
}

/** @param {Scene} scene */
function maze({ start = 0, goal = 0, cols, cells }) {
  const place = (/** @type {number} */ cell) => `${Math.floor(cell / cols)}, ${cell % cols}`;
  const ends = `${place(start)}, ${goal === cells.length - 1 ? "n - 1, m - 1" : place(goal)}`;
  return {
    python: `
n, m = map(int, input().split())
maze = [input() for _ in range(n)]

def bfs(sr, sc, gr, gc):
    if maze[sr][sc] == "0":
        return -1 @blocked
    dist = [[0] * m for _ in range(n)]
    dist[sr][sc] = 1
    queue = deque([(sr, sc)]) @seeded
    while queue: @loop
        r, c = queue.popleft() @dequeued
        if r == gr and c == gc:
            return dist[r][c] @found
        for dr, dc in zip(DR, DC):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < m): @outside
                continue
            if maze[nr][nc] == "0": @wall
                continue
            if dist[nr][nc] > 0: @seen
                continue
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc)) @queued
    return -1 @exhausted

print(bfs(${ends}))`,
    java: `  static int n, m;
  static char[][] maze;

  static int bfs(int sr, int sc, int gr, int gc) {
    if (maze[sr][sc] == '0') return -1; @blocked
    int[][] dist = new int[n][m];
    Queue<int[]> queue = new ArrayDeque<>();
    dist[sr][sc] = 1;
    queue.add(new int[] {sr, sc}); @seeded
    while (!queue.isEmpty()) { @loop
      int[] cur = queue.poll(); @dequeued
      int r = cur[0], c = cur[1];
      if (r == gr && c == gc) return dist[r][c]; @found
      for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) @outside
          continue;
        if (maze[nr][nc] == '0') continue; @wall
        if (dist[nr][nc] > 0) continue; @seen
        dist[nr][nc] = dist[r][c] + 1;
        queue.add(new int[] {nr, nc}); @queued
      }
    }
    return -1; @exhausted
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    maze = new char[n][];
    for (int r = 0; r < n; r++)
      maze[r] = in.next().toCharArray();
    System.out.println(bfs(${ends}));
  }`,
    headers: ["iostream", "queue", "string", "vector"],
    cpp: `int n, m;
vector<string> maze;

int bfs(int sr, int sc, int gr, int gc) {
  if (maze[sr][sc] == '0') return -1; @blocked
  vector<vector<int>> dist(n, vector<int>(m));
  queue<pair<int, int>> q;
  dist[sr][sc] = 1;
  q.push({sr, sc}); @seeded
  while (!q.empty()) { @loop
    auto [r, c] = q.front(); q.pop(); @dequeued
    if (r == gr && c == gc) return dist[r][c]; @found
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) @outside
        continue;
      if (maze[nr][nc] == '0') continue; @wall
      if (dist[nr][nc] > 0) continue; @seen
      dist[nr][nc] = dist[r][c] + 1;
      q.push({nr, nc}); @queued
    }
  }
  return -1; @exhausted
}

int main() {
  cin >> n >> m;
  maze.resize(n);
  for (string& row : maze) cin >> row;
  cout << bfs(${ends}) << endl;
}`,
  };
}

/** @param {Scene} scene */
function puzzle({ target }) {
  // As a number, since a literal with a leading zero would be octal or an error.
  const goal = Number(target.join(""));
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
