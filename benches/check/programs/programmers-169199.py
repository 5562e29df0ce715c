from collections import deque


def solution(board):
    n, m = len(board), len(board[0])
    visited = [[False] * m for _ in range(n)]
    q = deque()
    for i in range(n):
        for j in range(m):
            if board[i][j] == "R":
                q.append((i, j, 0))
                visited[i][j] = True
    while q:
        x, y, count = q.popleft()
        if board[x][y] == "G":
            return count
        for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nx, ny = x, y
            while 0 <= nx + dx < n and 0 <= ny + dy < m and board[nx + dx][ny + dy] != "D":
                nx += dx
                ny += dy
            if not visited[nx][ny]:
                visited[nx][ny] = True
                q.append((nx, ny, count + 1))
    return -1
