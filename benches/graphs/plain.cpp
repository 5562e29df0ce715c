// boj-18352 and cses-1667 as a learner would write them. Usage: plain RULES FILE
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int main(int, char** arguments) {
  bool directed = arguments[1][0] == 'b';
  int n, m, k = 0, start = 1;
  if (!freopen(arguments[2], "r", stdin) || scanf("%d %d", &n, &m) != 2) return 1;
  if (directed && scanf("%d %d", &k, &start) != 2) return 1;
  vector<vector<int>> neighbours(n + 1);
  for (int a, b; m-- > 0 && scanf("%d %d", &a, &b) == 2;) {
    neighbours[a].push_back(b);
    if (!directed) neighbours[b].push_back(a);
  }

  vector<int> dist(n + 1, -1), parent(n + 1), found;
  queue<int> waiting;
  dist[start] = 0;
  waiting.push(start);
  for (; !waiting.empty(); waiting.pop()) {
    int node = waiting.front();
    for (int next : neighbours[node]) {
      if (dist[next] >= 0) continue;
      dist[next] = dist[node] + 1;
      parent[next] = node;
      waiting.push(next);
    }
  }

  if (directed) {
    for (int node = 1; node <= n; node++)
      if (dist[node] == k) found.push_back(node);
    if (found.empty()) puts("-1");
    for (int node : found) printf("%d\n", node);
  } else if (dist[n] < 0) {
    puts("IMPOSSIBLE");
  } else {
    for (int node = n; node; node = parent[node]) found.push_back(node);
    printf("%zu\n", found.size());
    for (int at = found.size(); at-- > 0;) printf("%d%c", found[at], at ? ' ' : '\n');
  }
}
