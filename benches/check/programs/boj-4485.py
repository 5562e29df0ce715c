import heapq
import sys

input = sys.stdin.readline
case = 1
while True:
    n = int(input())
    if n == 0:
        break
    cave = [list(map(int, input().split())) for _ in range(n)]
    lost = [[float("inf")] * n for _ in range(n)]
    lost[0][0] = cave[0][0]
    heap = [(cave[0][0], 0, 0)]
    while heap:
        cost, x, y = heapq.heappop(heap)
        if x == n - 1 and y == n - 1:
            break
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < n and cost + cave[nx][ny] < lost[nx][ny]:
                lost[nx][ny] = cost + cave[nx][ny]
                heapq.heappush(heap, (lost[nx][ny], nx, ny))
    print(f"Problem {case}: {lost[n - 1][n - 1]}")
    case += 1
