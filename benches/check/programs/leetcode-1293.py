class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        best = [[-1] * cols for _ in range(rows)]
        best[0][0] = k
        q = deque([(0, 0, k, 0)])
        while q:
            r, c, left, steps = q.popleft()
            if (r, c) == (rows - 1, cols - 1):
                return steps
            for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if 0 <= nr < rows and 0 <= nc < cols:
                    remaining = left - grid[nr][nc]
                    if remaining > best[nr][nc]:
                        best[nr][nc] = remaining
                        q.append((nr, nc, remaining, steps + 1))
        return -1
