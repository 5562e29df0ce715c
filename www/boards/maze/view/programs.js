// Complete programs for the plain maze, with its start and goal written in.

/** @import { Maze } from "./frame.js" */

/** @param {Maze} maze */
export function programBodies({ start = 0, goal = 0, cols, cells }) {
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
