n = int(input())
town = [list(map(int, input())) for _ in range(n)]


def dfs(x, y):
    if x < 0 or x >= n or y < 0 or y >= n:
        return 0
    if town[x][y] == 0:
        return 0
    town[x][y] = 0
    return 1 + dfs(x - 1, y) + dfs(x + 1, y) + dfs(x, y - 1) + dfs(x, y + 1)


sizes = []
for i in range(n):
    for j in range(n):
        if town[i][j] == 1:
            sizes.append(dfs(i, j))
sizes.sort()
print(len(sizes))
for size in sizes:
    print(size)
