from collections import deque

n, k = map(int, input().split())
seconds = {n: 0}
q = deque([n])
while q:
    x = q.popleft()
    if x == k:
        print(seconds[x])
        break
    for nx in (x - 1, x + 1, x * 2):
        if 0 <= nx <= 100000 and nx not in seconds:
            seconds[nx] = seconds[x] + 1
            q.append(nx)
