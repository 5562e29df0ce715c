from collections import deque

R, C = map(int, input().split())
forest = [list(input()) for _ in range(R)]
water = [[-1] * C for _ in range(R)]
time = [[-1] * C for _ in range(R)]
wq, q = deque(), deque()
for i in range(R):
    for j in range(C):
        if forest[i][j] == "*":
            water[i][j] = 0
            wq.append((i, j))
        elif forest[i][j] == "S":
            time[i][j] = 0
            q.append((i, j))
moves = [(0, 1), (0, -1), (1, 0), (-1, 0)]

while wq:
    x, y = wq.popleft()
    for dx, dy in moves:
        nx, ny = x + dx, y + dy
        if 0 <= nx < R and 0 <= ny < C and water[nx][ny] == -1:
            if forest[nx][ny] != "X" and forest[nx][ny] != "D":
                water[nx][ny] = water[x][y] + 1
                wq.append((nx, ny))


def escape():
    while q:
        x, y = q.popleft()
        if forest[x][y] == "D":
            return time[x][y]
        for dx, dy in moves:
            nx, ny = x + dx, y + dy
            if 0 <= nx < R and 0 <= ny < C and time[nx][ny] == -1 and forest[nx][ny] != "X":
                if water[nx][ny] == -1 or time[x][y] + 1 < water[nx][ny]:
                    time[nx][ny] = time[x][y] + 1
                    q.append((nx, ny))
    return "KAKTUS"


print(escape())
