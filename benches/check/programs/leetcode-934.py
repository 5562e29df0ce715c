class Solution:
    def shortestBridge(self, grid: List[List[int]]) -> int:
        n = len(grid)

        def neighbours(r, c):
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= nr < n and 0 <= nc < n:
                    yield nr, nc

        r, c = next((i, j) for i in range(n) for j in range(n) if grid[i][j] == 1)
        grid[r][c] = 2
        island = [(r, c)]
        for r, c in island:
            for nr, nc in neighbours(r, c):
                if grid[nr][nc] == 1:
                    grid[nr][nc] = 2
                    island.append((nr, nc))
        q = deque((r, c, 0) for r, c in island)
        while q:
            r, c, flips = q.popleft()
            for nr, nc in neighbours(r, c):
                if grid[nr][nc] == 1:
                    return flips
                if grid[nr][nc] == 0:
                    grid[nr][nc] = 2
                    q.append((nr, nc, flips + 1))
