import sys
from collections import deque

input = sys.stdin.readline


def bfs(a, b):
    q = deque([(a, b)])
    field[a][b] = 0
    while q:
        y, x = q.popleft()
        for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= ny < n and 0 <= nx < m and field[ny][nx] == 1:
                field[ny][nx] = 0
                q.append((ny, nx))


for _ in range(int(input())):
    m, n, k = map(int, input().split())
    field = [[0] * m for _ in range(n)]
    for _ in range(k):
        x, y = map(int, input().split())
        field[y][x] = 1
    worms = 0
    for i in range(n):
        for j in range(m):
            if field[i][j] == 1:
                bfs(i, j)
                worms += 1
    print(worms)
