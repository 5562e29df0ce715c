class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        m, n = len(grid), len(grid[0])
        goal = 0
        for i in range(m):
            for j in range(n):
                if grid[i][j] == "@":
                    start = (i, j, 0)
                elif grid[i][j].islower():
                    goal |= 1 << (ord(grid[i][j]) - ord("a"))
        dist = {start: 0}
        q = deque([start])
        while q:
            i, j, keys = q.popleft()
            if keys == goal:
                return dist[i, j, keys]
            for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if x < 0 or x >= m or y < 0 or y >= n or grid[x][y] == "#":
                    continue
                cell = grid[x][y]
                if cell.isupper() and keys & (1 << (ord(cell) - ord("A"))) == 0:
                    continue
                held = keys
                if cell.islower():
                    held |= 1 << (ord(cell) - ord("a"))
                if (x, y, held) not in dist:
                    dist[x, y, held] = dist[i, j, keys] + 1
                    q.append((x, y, held))
        return -1
