import sys
from collections import deque

input = sys.stdin.readline
m, n = map(int, input().split())
maze = [input().rstrip() for _ in range(n)]
broken = [[-1] * m for _ in range(n)]
broken[0][0] = 0
q = deque([(0, 0)])
while q:
    y, x = q.popleft()
    for dy, dx in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        ny, nx = y + dy, x + dx
        if 0 <= ny < n and 0 <= nx < m and broken[ny][nx] == -1:
            if maze[ny][nx] == "0":
                broken[ny][nx] = broken[y][x]
                q.appendleft((ny, nx))
            else:
                broken[ny][nx] = broken[y][x] + 1
                q.append((ny, nx))
print(broken[n - 1][m - 1])
